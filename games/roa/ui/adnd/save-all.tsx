import { useMemo, useState } from "react";
import { counted } from "../../../../src/kit/phrase.ts";
import { refuse } from "../../../../src/kit/refusal.ts";
import { messageOf } from "../../../../src/kit/ui/api.ts";
import { Tick } from "../../../../src/kit/ui/fields.tsx";
import { Form } from "../../../../src/kit/ui/form.tsx";
import { type Shelving, useShelf } from "../../../../src/kit/ui/library/use-shelf.tsx";
import { useTable } from "../../../../src/kit/ui/table/context.ts";
import { creatureEntry } from "../../adnd/bestiary.ts";
import { type Content, creatureSchema } from "../../content-schema.ts";
import { type Corrections, isPending } from "./corrections.ts";
import { correctedCreature } from "./creature.tsx";
import { type Found, isGuessed } from "./found.ts";
import { correctedItem } from "./item.tsx";
import { correctedSpell } from "./spell.tsx";

/** So many of the longest entries fit in one request. */
const AT_ONCE = 100;

export type Savable = Found & { kind: "creature" | "spell" | "item" };

/** Whatever has a name that the library lacks, the first of each name. */
function newTo(library: Content, things: readonly Savable[]): Set<Savable> {
  const keyOf = (kind: string, { name }: { name: string }) => `${kind}/${name.toLowerCase()}`;
  const taken = new Set([
    ...library.creatures.map((each) => keyOf("creature", each)),
    ...library.spells.map((each) => keyOf("spell", each)),
    ...library.gear.map((each) => keyOf("item", each)),
  ]);
  return new Set(
    things
      .filter((thing) => thing.kind !== "creature" || creatureSchema.safeParse(creatureEntry(thing.creature)).success)
      .filter((thing) => !taken.has(keyOf(thing.kind, thing)) && taken.add(keyOf(thing.kind, thing))),
  );
}

function shelvingOf(thing: Savable, changed?: object): Shelving {
  try {
    if (thing.kind === "spell")
      return {
        kind: "spells",
        entry: changed ? correctedSpell(thing.spell, changed) : thing.spell.entry,
        shared: true,
      };
    if (thing.kind === "item") return { kind: "gear", entry: correctedItem(thing.item, changed), shared: false };
    const entry = changed ? correctedCreature(thing.creature, changed) : creatureEntry(thing.creature);
    return { kind: "creatures", entry, shared: false };
  } catch (error) {
    refuse("invalid", `${thing.name}: ${messageOf(error)}`);
  }
}

interface Props {
  readonly things: readonly Savable[];
  readonly library: Content;
  readonly corrections: Corrections;
}

/** Saves a bestiary, a spell book or a list of items as it was read. Whatever has been corrected is saved too, as corrected. */
export function SaveAll({ things, library, corrections }: Props) {
  const { send } = useTable();
  const shelf = useShelf();
  const [withGuesses, setWithGuesses] = useState(false);
  const asRead = useMemo(() => newTo(library, things), [library, things]);
  const unsaved = things.filter(({ key }) => !corrections.all[key]?.saved);
  const isCorrected = ({ key }: Savable) => isPending(corrections.all[key] ?? {});
  const fresh = unsaved.filter((thing) => isCorrected(thing) || asRead.has(thing));
  const sure = fresh.filter((thing) => isCorrected(thing) || !isGuessed(thing.sources));
  const wanted = withGuesses ? fresh : sure;
  const passed = unsaved.length - fresh.length;

  async function save() {
    const entries = await shelf.settle(wanted.map((thing) => shelvingOf(thing, corrections.all[thing.key]?.changed)));
    for (let at = 0; at < entries.length; at += AT_ONCE) {
      await send({ type: "save-entries", entries: entries.slice(at, at + AT_ONCE) });
      corrections.markSaved(wanted.slice(at, at + AT_ONCE).map(({ key }) => key));
    }
  }
  const how = wanted.some(isCorrected) ? "as read and corrected" : "as read";
  return (
    <section className="box stack tight" aria-label="All at once">
      <p role="status">
        {fresh.length} new to the library, {fresh.length - sure.length} of them with guesses.
        {passed > 0 && ` Passed over: ${passed} with a name that is taken, or figures past the game’s limits.`}
      </p>
      {fresh.length > sure.length && (
        <Tick label="Save the guesses too" value={withGuesses} onChange={setWithGuesses} />
      )}
      {wanted.length > 0 && (
        <Form submit={`Save ${counted(wanted.length, "entry", "entries")} ${how}`} onSubmit={save} />
      )}
      {shelf.question}
    </section>
  );
}
