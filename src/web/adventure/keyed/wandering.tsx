import { Dices } from "lucide-react";
import { useState } from "react";
import type { Place } from "../../../documents/adventures/format.ts";
import { handleOf } from "../../../documents/adventures/places.ts";
import type { LevelView } from "../../../kit/adventure-view.ts";
import { MINUTE, spanText } from "../../../kit/time.ts";
import { DialogForm, Opener, useClose } from "../../../kit/ui/dialog.tsx";
import { Choice, optionsNamed } from "../../../kit/ui/fields.tsx";
import { useActing } from "../../../kit/ui/table/actions.ts";
import { useTable } from "../../../kit/ui/table/context.ts";
import type { Opened, Shelved } from "../use-shelf.ts";
import { levelOf } from "./keys.ts";
import { CardPart } from "./part.tsx";
import { useTold } from "./told.tsx";

const spans = [10, 20, 30, 60, 120, 240, 480, 1440];

/** The wandering table of the level that a place is on or, with no pin, of the scene at hand. */
export function CardWandering({ booklet, place }: { booklet: Opened; place: Place }) {
  const table = useTable();
  const { tell, told } = useTold();
  const level =
    levelOf(table, { booklet: booklet.id, place: handleOf(place) }) ??
    booklet.levels.find(({ scene }) => scene === table.scene.id);
  const { wandering, lastDie, scene = table.scene.id } = level ?? {};
  const tables = booklet.adventure.tables.filter((each) => each.wandering);
  const name = wandering?.table ?? (tables.find(({ section }) => section === place.section) ?? tables[0])?.name;
  if (name === undefined) return null;
  const roll = (
    <button onClick={() => tell({ type: "roll-table", booklet: booklet.id, table: name, chance: wandering?.chance })}>
      <Dices /> Roll
    </button>
  );
  return (
    <CardPart title={name} beside={roll}>
      <p>
        {wandering && `${wandering.chance} in 6, every ${spanText(wandering.minutes * MINUTE)}`}
        {wandering && lastDie !== undefined && (
          <>
            {" "}
            · last roll <b>{lastDie}</b>, {lastDie > wandering.chance ? "nothing" : "something came"}
          </>
        )}{" "}
        <Opener
          className="quiet"
          title="Wandering foes"
          dialog={<SetWandering booklet={booklet} scene={scene} name={name} now={wandering} />}
        >
          {wandering ? "Change" : "Have it roll itself"}
        </Opener>
      </p>
      {told}
    </CardPart>
  );
}

interface Props {
  readonly booklet: Shelved;
  readonly scene: string;
  /** The table that is offered first. */
  readonly name: string;
  readonly now: LevelView["wandering"];
}

export function SetWandering({ booklet, scene, name, now }: Props) {
  const { send, tap } = useActing();
  const close = useClose();
  const [set, change] = useState(now ?? { table: name, minutes: 30, chance: 1 });
  const command = { type: "set-wandering", booklet: booklet.id, scene } as const;
  const stop = now && (
    <button type="button" onClick={() => tap({ ...command, table: null }, close)}>
      Stop it
    </button>
  );
  return (
    <DialogForm submit="Roll as time passes" extra={stop} onSubmit={() => send({ ...command, ...set })}>
      <p className="muted">
        It is rolled in secret while the party is here. What comes stops the clock, and waits unseen.
      </p>
      <Choice
        label="Table"
        options={optionsNamed(booklet.tables)}
        value={set.table}
        onChange={(table) => change({ ...set, table })}
      />
      <div className="grid">
        <Choice
          label="Every"
          options={[...new Set([...spans, set.minutes])].map((each) => ({
            value: String(each),
            label: spanText(each * MINUTE),
          }))}
          value={String(set.minutes)}
          onChange={(minutes) => change({ ...set, minutes: Number(minutes) })}
        />
        <Choice
          label="Chance"
          options={["1", "2", "3", "4", "5", "6"].map((value) => ({ value, label: `${value} in 6` }))}
          value={String(set.chance)}
          onChange={(chance) => change({ ...set, chance: Number(chance) })}
        />
      </div>
    </DialogForm>
  );
}
