import { useMemo, useState } from "react";
import { creatureSchema, type Content } from "../../../../games/roa/content.ts";
import { creatureEntry } from "../../../../importers/adnd/bestiary.ts";
import type { Conversion } from "../../../../importers/index.ts";
import { counted } from "../../../../kernel/phrase.ts";
import { useTable } from "../../../table/context.ts";
import { Tick } from "../../../ui/fields.tsx";
import { Form } from "../../../ui/form.tsx";
import { isGuessed } from "./found.ts";

/** So many of the longest entries fit in one request. */
const AT_ONCE = 100;

/** Whatever has a name that the library lacks, the first of each name. */
function newTo(library: Content, { creatures, spells }: Conversion) {
  const keyOf = (kind: string, { name }: { name: string }) => `${kind}/${name.toLowerCase()}`;
  const taken = new Set(
    (["creatures", "spells"] as const).flatMap((kind) => library[kind].map((each) => keyOf(kind, each))),
  );
  const playable = creatures.map(creatureEntry).filter(({ entry }) => creatureSchema.safeParse(entry).success);
  return [
    ...playable.map((each) => ({ ...each, kind: "creatures" })),
    ...spells.map(({ entry, sources }) => ({ entry, sources, kind: "spells" })),
  ].filter(({ kind, entry }) => !taken.has(keyOf(kind, entry)) && taken.add(keyOf(kind, entry)));
}

/** Saves a bestiary or a spell book as it was read. */
export function SaveAll({ conversion, library }: { conversion: Conversion; library: Content }) {
  const { send } = useTable();
  const [withGuesses, setWithGuesses] = useState(false);
  const fresh = useMemo(() => newTo(library, conversion), [library, conversion]);
  const sure = fresh.filter(({ sources }) => !isGuessed(sources));
  const wanted = withGuesses ? fresh : sure;
  const passed = conversion.creatures.length + conversion.spells.length - fresh.length;

  async function save() {
    const entries = wanted.map(({ kind, entry }) => ({ kind, entry, shared: kind === "spells" }));
    for (let at = 0; at < entries.length; at += AT_ONCE)
      await send({ type: "save-entries", entries: entries.slice(at, at + AT_ONCE) });
  }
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
        <Form submit={`Save ${counted(wanted.length, "entry", "entries")} as read`} onSubmit={save} />
      )}
    </section>
  );
}
