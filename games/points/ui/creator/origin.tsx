import { moneyText } from "../../../../src/kit/money.ts";
import { listed, named } from "../../../../src/kit/phrase.ts";
import { Choice, optionsNamed } from "../../../../src/kit/ui/fields.tsx";
import { signed } from "../../../../src/kit/ui/numbers.ts";
import { Emblem } from "../../../../src/kit/ui/pictures/emblem.tsx";
import { fullName } from "../../character/ranks.ts";
import type { Attribute } from "../../rules/attributes.ts";
import { describeEntry } from "../describe.ts";
import { attributeOptions, skillNames } from "../fields.tsx";
import type { Drafting } from "./points-buy.tsx";

const unchosen = { value: "", label: "Choose…" } as const;

const choices = (kind: string, entries: readonly { name: string }[]) => [
  { value: "", label: "None" },
  ...entries.map((entry) => ({
    value: entry.name,
    label: [entry.name, describeEntry(kind, entry)].filter(Boolean).join(": "),
  })),
];

/** Race and class, with what each gives and asks. */
export function Origin({ library, draft, set }: Drafting) {
  const race = named(library.races, draft.race ?? "");
  const calling = named(library.classes, draft.class ?? "");
  const bought = draft.skills.map(({ name, specialism }) => fullName(name, specialism));
  const skills = new Set([...bought, ...(draft.classChoice ? [draft.classChoice] : []), ...skillNames(library)]);
  return (
    <div className="gallery">
      <div className="stack tight">
        <Choice
          label="Race"
          hint={race?.text}
          options={choices("races", library.races)}
          value={race?.name ?? ""}
          onChange={(name) => set({ race: name || undefined, raceChoice: undefined })}
        />
        {race && <Kit of={race.name} names={race.kit} />}
        {race && race.choice !== 0 && (
          <Choice<Attribute | "">
            label={`The attribute that takes ${signed(race.choice)}`}
            required
            options={[unchosen, ...attributeOptions]}
            value={draft.raceChoice ?? ""}
            onChange={(attribute) => set({ raceChoice: attribute || undefined })}
          />
        )}
      </div>
      <div className="stack tight">
        <Choice
          label="Class"
          hint={calling?.text}
          options={choices("classes", library.classes)}
          value={calling?.name ?? ""}
          onChange={(name) => set({ class: name || undefined, classChoice: undefined })}
        />
        {calling && (
          <>
            <Kit of={calling.name} names={[...calling.kit, ...(calling.purse > 0 ? [moneyText(calling.purse)] : [])]} />
            <small>
              <b>Highest ranks:</b>{" "}
              {listed([...calling.caps.map(({ name, rank }) => `${name} +${rank}`), `any other +${calling.cap}`])}
            </small>
          </>
        )}
        {calling && calling.choice !== 0 && (
          <Choice
            label={`The skill that takes ${signed(calling.choice)}`}
            required
            options={[unchosen, ...optionsNamed([...skills])]}
            value={draft.classChoice ?? ""}
            onChange={(skill) => set({ classChoice: skill || undefined })}
          />
        )}
      </div>
    </div>
  );
}

const Kit = ({ of, names }: { of: string; names: readonly string[] }) => (
  <div className="row nowrap">
    <Emblem kind="calling" name={of} />
    {names.length > 0 && (
      <small>
        <b>Kit:</b> {listed(names)}
      </small>
    )}
  </div>
);
