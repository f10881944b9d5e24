import { Bot, Ellipsis, FileDown, Pen, Play, Plus } from "lucide-react";
import { useState } from "react";
import { Link } from "wouter";
import type { Booklet } from "../../../campaign/protocol.ts";
import { listed, sameName, sentences } from "../../../kit/phrase.ts";
import { fetchFile } from "../../../kit/ui/api.ts";
import { DialogForm, Opener } from "../../../kit/ui/dialog.tsx";
import { Options, optionsFrom, Text } from "../../../kit/ui/fields.tsx";
import { save } from "../../../kit/ui/save.ts";
import { ConfirmCommand } from "../../../kit/ui/table/confirm-command.tsx";
import { useTable, useTap } from "../../../kit/ui/table/context.ts";
import { useOwnEntries } from "../../../kit/ui/table/fetched.ts";
import { complain } from "../../../kit/ui/toasts.tsx";
import { useLive } from "../../table/use-live.ts";
import { usePlay } from "../use-play.ts";
import { bookletsAt, type Opened, useTurning } from "../use-shelf.ts";
import { ComputerSeat } from "./computer-seat.tsx";
import { HandOver, useLeaving } from "./hand-over.tsx";
import { useShelving } from "./use-booklet.ts";

/** The booklet's name, the way to the others, and what can be done with it as a whole. */
export function Tools({ booklet }: { booklet: Opened }) {
  const play = usePlay();
  const booklets = bookletsAt(useTable());
  const turn = useTurning();
  const isKeyed = booklet.adventure.cover.start === undefined;
  return (
    <>
      <div className="row nowrap">
        <h2 className="page-title grow">{booklet.name}</h2>
        {!isKeyed && (
          <Link href="/edit" className="button">
            <Pen /> Edit
          </Link>
        )}
        <Opener
          className="icon"
          title="The whole adventure"
          aria-label="More for the adventure"
          dialog={<More booklet={booklet} />}
        >
          <Ellipsis />
        </Opener>
      </div>
      <div className="row">
        {!play && !isKeyed && <Begin booklet={booklet} />}
        {play && !play.ending ? (
          <ComputerSeat />
        ) : (
          isKeyed && (
            <Opener title="Hand it to the computer" dialog={<HandOver booklet={booklet} />}>
              <Bot /> Let the computer run it
            </Opener>
          )
        )}
        <button className="quiet" onClick={() => turn(booklet.id, "/add")}>
          <Plus /> Add a booklet
        </button>
        {booklets.length > 1 && (
          <select
            className="quiet"
            aria-label="Turn to another booklet"
            value=""
            onChange={({ target }) => turn(target.value, "")}
          >
            <option value="">Other booklets…</option>
            <Options options={optionsFrom(booklets.filter(({ id }) => id !== booklet.id))} />
          </select>
        )}
        {play?.ending && <p className="muted">It is over, with “{play.ending.name}”.</p>}
      </div>
    </>
  );
}

/** An adventure brings entries of its own, which take the place of any of the campaign's with their names. */
function useReplacing({ library }: Booklet["adventure"]): string | undefined {
  const names = useOwnEntries()
    .filter((own) => library.some(({ kind, entry }) => kind === own.kind && sameName(entry.name, own.name)))
    .map(({ name }) => name);
  if (names.length === 0) return undefined;
  return `The adventure replaces this campaign’s own ${listed(names)}. To keep yours, first change its name in the Library.`;
}

function Begin({ booklet }: { booklet: Opened }) {
  const { showStory } = useTable();
  const tap = useTap();
  const replacing = useReplacing(booklet.adventure);
  const warning = sentences(useLeaving(), replacing);
  const begin = { type: "begin-adventure", booklet: booklet.id } as const;
  const words = (
    <>
      <Play /> Begin the adventure
    </>
  );
  return warning === "" ? (
    <button className="primary" onClick={() => tap(begin, showStory)}>
      {words}
    </button>
  ) : (
    <ConfirmCommand
      className="primary"
      title={replacing === undefined ? "Another is being played" : "Some names are taken"}
      warning={warning}
      submit={replacing === undefined ? "Leave it, and begin" : "Replace, and begin"}
      sends={begin}
      then={showStory}
    >
      {words}
    </ConfirmCommand>
  );
}

function Rename({ booklet: { adventure } }: { booklet: Opened }) {
  const shelve = useShelving();
  const [name, setName] = useState(adventure.cover.name);
  return (
    <DialogForm
      submit="Rename it"
      onSubmit={() => shelve({ adventure: { ...adventure, cover: { ...adventure.cover, name } } })}
    >
      <Text label="Its name" required maxLength={80} value={name} onChange={setName} />
    </DialogForm>
  );
}

function More({ booklet }: { booklet: Opened }) {
  const { id, name, adventure } = booklet;
  const { call, send, showStory } = useTable();
  const { campaign, token } = useLive().connection.seat;
  const replacing = useReplacing(adventure);
  const play = usePlay();
  const [packing, setPacking] = useState(false);
  const isKeyed = adventure.cover.start === undefined;
  function saveZip() {
    if (packing) return;
    setPacking(true);
    void fetchFile(`/campaigns/${campaign}/booklets/${id}/zip`, token)
      .then((zip) => save(name, "zip", zip), complain)
      .finally(() => setPacking(false));
  }
  const saveYaml = () =>
    void call<Booklet>(`/adventure?booklet=${id}`).then(
      ({ yaml }) => save(name, "yaml", new Blob([yaml], { type: "application/yaml" })),
      complain,
    );
  return (
    <div className="stack">
      <button aria-busy={packing} onClick={saveZip}>
        <FileDown /> Download with its maps and pictures
      </button>
      <button onClick={saveYaml}>
        <FileDown /> Download as YAML
      </button>
      <Opener title="Rename the booklet" dialog={<Rename booklet={booklet} />} />
      {isKeyed && (
        <Link href="/edit" className="button">
          Edit its traps, people and the rest
        </Link>
      )}
      {play && !isKeyed && (
        <DialogForm
          submit="Begin it again"
          onSubmit={() => send({ type: "begin-adventure", booklet: id }).then(showStory)}
        >
          <p>
            Beginning again forgets where the party has been. They keep their wounds and their treasure. {replacing}
          </p>
        </DialogForm>
      )}
      <ConfirmCommand
        className="danger"
        title="Remove the booklet?"
        warning={`${name} goes, with your changes to it, its keys and the party’s progress. Its maps stay among the scenes. Download it first to keep it.`}
        submit="Remove it"
        sends={{ type: "set-adventure", booklet: id, adventure: null }}
      >
        Remove the booklet
      </ConfirmCommand>
    </div>
  );
}
