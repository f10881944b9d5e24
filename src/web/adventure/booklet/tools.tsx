import { Ellipsis, FileDown, Pen, Play } from "lucide-react";
import { Link } from "wouter";
import type { Booklet } from "../../../campaign/protocol.ts";
import { listed, sameName } from "../../../kit/phrase.ts";
import { DialogForm, Opener } from "../../../kit/ui/dialog.tsx";
import { save } from "../../../kit/ui/save.ts";
import { ConfirmCommand } from "../../../kit/ui/table/confirm-command.tsx";
import { useTable, useTap } from "../../../kit/ui/table/context.ts";
import { useOwnEntries } from "../../../kit/ui/table/fetched.ts";
import { usePlay } from "../use-play.ts";
import { ComputerSeat } from "./computer-seat.tsx";

/** The adventure's name, and what can be done with it as a whole. */
export function Tools({ booklet }: { booklet: Booklet }) {
  const play = usePlay();
  return (
    <>
      <div className="row nowrap">
        <h2 className="page-title grow">{booklet.adventure.cover.name}</h2>
        <Link href="/edit" className="button">
          <Pen /> Edit
        </Link>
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
        {!play && <Begin booklet={booklet} />}
        {play && !play.ending && <ComputerSeat />}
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

function Begin({ booklet }: { booklet: Booklet }) {
  const { showStory } = useTable();
  const tap = useTap();
  const warning = useReplacing(booklet.adventure);
  const begin = { type: "begin-adventure" } as const;
  const words = (
    <>
      <Play /> Begin the adventure
    </>
  );
  return warning === undefined ? (
    <button className="primary" onClick={() => tap(begin, showStory)}>
      {words}
    </button>
  ) : (
    <ConfirmCommand
      className="primary"
      title="Some names are taken"
      warning={warning}
      submit="Replace, and begin"
      sends={begin}
      then={showStory}
    >
      {words}
    </ConfirmCommand>
  );
}

function More({ booklet: { adventure, yaml } }: { booklet: Booklet }) {
  const { send, showStory } = useTable();
  const replacing = useReplacing(adventure);
  const play = usePlay();
  return (
    <div className="stack loose">
      <button onClick={() => save(adventure.cover.name, "yaml", new Blob([yaml], { type: "application/yaml" }))}>
        <FileDown /> Download as YAML
      </button>
      {play && (
        <DialogForm submit="Begin it again" onSubmit={() => send({ type: "begin-adventure" }).then(showStory)}>
          <p>
            Beginning again forgets where the party has been. They keep their wounds and their treasure. {replacing}
          </p>
        </DialogForm>
      )}
      <ConfirmCommand
        className="danger"
        title="Empty the booklet?"
        warning={`${adventure.cover.name} goes, with your changes to it and the party’s progress. Download it first to keep it.`}
        submit="Empty it"
        sends={{ type: "set-adventure", adventure: null }}
      >
        Empty the booklet, to choose another adventure
      </ConfirmCommand>
    </div>
  );
}
