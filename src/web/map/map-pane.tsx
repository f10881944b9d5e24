import { Grid3x3, X } from "lucide-react";
import { type KeyboardEvent, useEffect, useRef, useState } from "react";
import { counted } from "../../kit/phrase.ts";
import { classes } from "../../kit/ui/classes.ts";
import { Dialog } from "../../kit/ui/dialog.tsx";
import { Loading } from "../../kit/ui/loading.tsx";
import { Prose } from "../../kit/ui/prose.tsx";
import { useTable, useTap } from "../../kit/ui/table/context.ts";
import { TableCard } from "../adventure/keyed/table-card.tsx";
import { useGoing } from "../adventure/keyed/use-going.ts";
import { AimingCard } from "./aiming-card.tsx";
import { useAim } from "./aiming.tsx";
import { DoorChoices, NearbyDoors } from "./doors.tsx";
import { GridForm } from "./grid-form.tsx";
import styles from "./map-pane.module.css";
import { squareName } from "./marks.tsx";
import type { BoardView } from "./parts.ts";
import { PinEditor } from "./pin-editor.tsx";
import { PinningCard } from "./pinning-card.tsx";
import { Surface } from "./surface.tsx";
import { ToolSettings } from "./tool-settings.tsx";
import toolbarStyles from "./toolbar.module.css";
import { Toolbar } from "./toolbar.tsx";
import { firstKit, hintFor, type Kit, type Tool, tools } from "./tools.ts";
import { useEyes } from "./use-eyes.ts";
import { type Hands, useHands } from "./use-hands.ts";
import { usePinning } from "./use-pinning.ts";
import { useProposal } from "./use-proposal.ts";

export default function MapPane() {
  const { view, me, storyteller, characters } = useTable();
  const [held, setKit] = useState(firstKit);
  const [eyes, setEyes] = useState("");
  const [trial, setTrial] = useState<BoardView>();
  const players = Object.values(view.seats).filter(({ role }) => role === "player");
  const other = storyteller ? players.find(({ id }) => id === eyes) : undefined;
  const theirs = useEyes(other?.id);
  const map = other ? theirs : trial ? { board: trial } : view.map;

  const editing = storyteller && !other && !trial;
  const spectator = me.role === "spectator";
  const aim = useAim();
  const leadsSeveral = characters.filter(({ played }) => played).length > 1;
  const offered: Tool[] = editing
    ? (Object.keys(tools) as Tool[])
    : spectator
      ? ["move", "ruler"]
      : ["move", ...(leadsSeveral ? (["select"] as const) : []), "ruler", "ping"];
  const round = usePinning();
  const pinning = editing && !aim ? round : undefined;
  const kit: Kit = pinning
    ? { ...held, tool: "pin" }
    : offered.includes(held.tool) && !aim
      ? held
      : { ...held, tool: "move" };
  const change = (fields: Partial<Kit>) => setKit((old) => ({ ...old, ...fields }));
  const usual = useHands(map ?? {}, kit, spectator || (storyteller && !editing), () => change({ tool: "move" }), aim);
  const hands = pinning ? { ...usual, tap: pinning.pin } : usual;
  const section = useRef<HTMLElement>(null);
  const isPinning = pinning !== undefined;
  useEffect(() => {
    if (isPinning) section.current?.querySelector<HTMLElement>('[role="application"]')?.focus();
  }, [isPinning]);
  function onKeyDown(event: KeyboardEvent) {
    const act = pinning && { s: pinning.skip, Backspace: pinning.back, Escape: pinning.stop }[event.key];
    if (!act || event.ctrlKey || event.metaKey || event.target instanceof HTMLSelectElement) return;
    event.stopPropagation();
    act();
  }
  const { board } = view.map;
  const proposed = useProposal(map ?? {}, hands.proposal);
  return (
    <section
      ref={section}
      className={styles.map}
      aria-label="Map"
      data-lining-up={trial !== undefined}
      onKeyDown={onKeyDown}
    >
      <div className={styles.ground}>
        {map?.board ? (
          <Surface
            key={other?.id}
            map={map}
            board={map.board}
            as={other?.id}
            kit={kit}
            hands={hands}
            proposed={proposed}
          />
        ) : (
          <div className="grow">
            {map ? <p className="empty">{other?.name} knows nothing of this map yet.</p> : <Loading />}
          </div>
        )}
        <div className={styles.over}>
          <div className={styles.top} data-away={isPinning || aim !== undefined}>
            <Toolbar offered={offered} kit={kit} onChange={change}>
              {editing && board?.picture && (
                <button
                  className="icon"
                  title="Line up the grid"
                  aria-label="Line up the grid"
                  onClick={() => setTrial(board)}
                >
                  <Grid3x3 />
                </button>
              )}
            </Toolbar>
            {storyteller && !trial && players.length > 0 && (
              <div className={toolbarStyles.float}>
                <select
                  className="quiet"
                  aria-label="Whose eyes"
                  value={other?.id ?? ""}
                  onChange={({ target }) => setEyes(target.value)}
                >
                  <option value="">Your eyes</option>
                  {players.map(({ id, name }) => (
                    <option key={id} value={id}>
                      {name}’s eyes
                    </option>
                  ))}
                </select>
              </div>
            )}
          </div>
          {aim ? (
            <AimingCard aim={aim} />
          ) : pinning ? null : (
            <div className={classes(toolbarStyles.float, styles.foot)}>
              {trial && board?.picture ? (
                <GridForm board={board} picture={board.picture} onTry={setTrial} />
              ) : kit.tool !== "move" ? (
                <>
                  <ToolSettings kit={kit} onChange={change} />
                  <small>
                    <b>{tools[kit.tool].name}.</b> {hintFor(kit)}
                  </small>
                </>
              ) : other ? (
                <small>This is all that {other.name} can see.</small>
              ) : (
                !spectator && <Moving hands={hands} onPlace={(who) => change({ tool: "place", who })} />
              )}
            </div>
          )}
        </div>
        {pinning && <PinningCard pinning={pinning} />}
      </div>{" "}
      {editing && !pinning && !aim && (
        <div className={styles.beside}>
          <TableCard />
        </div>
      )}
      <Opened hands={hands} editing={editing} />
    </section>
  );
}

/** The token in hand, and what it can do where it stands. */
function Moving({
  hands: { chosen, group, standing, choose, onDoor },
  onPlace,
}: {
  hands: Hands;
  onPlace: (who: "party" | "foes") => void;
}) {
  const { view, storyteller, characters, select } = useTable();
  const tap = useTap();
  const { takeParty } = useGoing();
  const { doors = [], tokens = {}, pins = [] } = view.map;
  const party = characters.filter(({ side }) => side === "party");
  const absent = storyteller && party.length > 0 && !party.some(({ id }) => id in tokens);
  const first = absent ? pins.find(({ marks }) => marks)?.marks : undefined;
  const empty = absent || Object.keys(tokens).length === 0;
  // A foe that the party has met, and that has no token, is in reach of everyone.
  const adrift = characters.filter(
    ({ id, side, down, hidden }) => side === "foe" && !down && !hidden && !(id in tokens),
  );
  const unplaced = storyteller && (empty ? "party" : adrift.length > 0 && "foes");
  const hints = {
    party: "The party is not on the map yet.",
    foes: `Not on the map: ${counted(adrift.length, "foe")}.`,
  };
  const idle = unplaced ? hints[unplaced] : tools.move.hint;
  return (
    <>
      <small role="status" className={chosen || unplaced ? undefined : "spoken"}>
        {" "}
        {group.length > 1
          ? `${group.length} selected. Move one, and the rest keep their places.`
          : chosen && standing
            ? `${chosen.name}: ${squareName(standing)}`
            : idle}
      </small>
      {first && (
        <button className="chip" onClick={() => takeParty({ booklet: first.booklet, place: first.place })}>
          Take them to {first.key ?? "the first key"}
        </button>
      )}
      {unplaced && (
        <button className="chip" onClick={() => onPlace(unplaced)}>
          Place the {unplaced}
        </button>
      )}
      {standing && <NearbyDoors doors={doors} square={standing} onDoor={onDoor} />}
      {chosen && (
        <button className="chip on-desk" onClick={() => select(chosen.id)}>
          Sheet
        </button>
      )}
      {/* The party would only come back at the entrance. */}
      {storyteller && chosen && chosen.side !== "party" && (
        <button className="chip" onClick={() => tap({ type: "move-token", character: chosen.id, to: null })}>
          Take off the map
        </button>
      )}
      {chosen && (
        <button className="icon" title="Let go" aria-label={`Let go of ${chosen.name}`} onClick={() => choose()}>
          <X />
        </button>
      )}
    </>
  );
}

function Opened({ hands: { opened, open }, editing }: { hands: Hands; editing: boolean }) {
  if (!opened) return null;
  const close = () => open(undefined);
  if ("door" in opened) {
    return (
      <Dialog title={opened.door.secret ? "Secret door" : "Door"} onClose={close}>
        <DoorChoices door={opened.door} />
      </Dialog>
    );
  }
  return (
    <Dialog title={opened.pin?.title ?? "New pin"} onClose={close}>
      {editing ? <PinEditor {...opened} /> : <Prose text={opened.pin?.text ?? ""} />}
    </Dialog>
  );
}
