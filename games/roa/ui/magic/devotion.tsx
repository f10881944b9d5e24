import { useState } from "react";
import { listed, named } from "../../../../src/kit/phrase.ts";
import { useClose } from "../../../../src/kit/ui/dialog.tsx";
import { Choice } from "../../../../src/kit/ui/fields.tsx";
import { useTable, useTap } from "../../../../src/kit/ui/table/context.ts";
import { useLibrary } from "../../../../src/kit/ui/table/fetched.ts";
import type { Content } from "../../content-schema.ts";
import type { Hero } from "../types.ts";

const burdens = (what: string) => [
  { value: "0", label: "No" },
  { value: "10", label: `${what}, −10` },
  { value: "20", label: `Very ${what.toLowerCase()}, −20` },
];

const favours = [
  { value: "", label: "In good standing" },
  ...[0, 1, 2, 3, 5, 7].map((level) => ({
    value: String(level),
    label: level === 0 ? "Nothing is granted" : `Only prayers up to level ${level}`,
  })),
];

export default function Devotion({ character: { id: character, details } }: { character: Hero }) {
  const { storyteller } = useTable();
  const tap = useTap();
  const deities = useLibrary<Content>().value?.deities ?? [];
  const { practised, god, grants, load } = details.sheet.magic;
  const deity = named(deities, god ?? "");
  const carry = (change: Partial<typeof load>) =>
    tap({ type: "roa.set-load", character, ...({ ...load, ...change } as { bulk: 0; weight: 0 }) });
  return (
    <div className="stack">
      {practised.includes("priest") && (storyteller || god === undefined) && (
        <Choice
          label="God"
          hint={storyteller ? undefined : "You choose once."}
          options={[
            ...(deity ? [] : [{ value: "", label: god ?? "Choose…" }]),
            ...deities.map(({ name, prime }) => ({ value: name, label: `${name}: ${listed(prime)}` })),
          ]}
          value={deity?.name ?? ""}
          onChange={(chosen) => tap({ type: "roa.set-faith", character, deity: chosen })}
        />
      )}
      {deity && (
        <p className="prose">
          <b>{deity.name}.</b> {deity.text}
          <small className="block">
            +20 for {listed(deity.prime)}, +10 for {listed(deity.secondary) || "nothing"}, and −20 for all else.
          </small>
        </p>
      )}
      {god !== undefined && storyteller && (
        <Choice
          label="Piety"
          options={favours}
          value={String(grants ?? "")}
          onChange={(level) => tap({ type: "roa.set-piety", character, grants: level === "" ? null : Number(level) })}
        />
      )}
      {practised.includes("priest") && storyteller && <TeachPrayers character={character} />}
      {grants !== undefined && !storyteller && (
        <p className="callout" data-warn>
          No prayer {grants > 0 && `over level ${grants} `}is granted until you atone.
        </p>
      )}
      <div className="grid">
        <Choice
          label="A bulky load"
          options={burdens("Bulky")}
          value={String(load.bulk)}
          onChange={(bulk) => carry({ bulk: Number(bulk) })}
        />
        <Choice
          label="A heavy load"
          options={burdens("Heavy")}
          value={String(load.weight)}
          onChange={(weight) => carry({ weight: Number(weight) })}
        />
      </div>
      <p className="muted small">A load hinders spells that need gestures. Armor is counted already.</p>
    </div>
  );
}

function TeachPrayers({ character }: { character: string }) {
  const tap = useTap();
  const close = useClose();
  const spells = useLibrary<Content>().value?.spells ?? [];
  const [level, setLevel] = useState("1");
  const levels = [...new Set([1, ...spells.map((spell) => spell.level)])].sort((a, b) => a - b);
  return (
    <div className="stack tight">
      <Choice
        label="A level of prayers"
        hint="All that the library has in the priest’s branches, each with its experience."
        options={levels.map((each) => ({ value: String(each), label: `Level ${each}` }))}
        value={level}
        onChange={setLevel}
      />
      <button onClick={() => tap({ type: "roa.teach-prayers", character, level: Number(level) }, close)}>
        Teach the whole level
      </button>
    </div>
  );
}
