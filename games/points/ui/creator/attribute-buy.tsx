import { X } from "lucide-react";
import { capitalise, counted, named } from "../../../../src/kit/phrase.ts";
import { classes } from "../../../../src/kit/ui/classes.ts";
import { Options } from "../../../../src/kit/ui/fields.tsx";
import { signed } from "../../../../src/kit/ui/numbers.ts";
import { Stepper } from "../../../../src/kit/ui/stepper.tsx";
import { useOwnMagic } from "../../../../src/kit/ui/table/context.ts";
import { fullName, unlearned, whyOverCap } from "../../character/ranks.ts";
import type { Draft } from "../../content-schema.ts";
import { type Attribute, EXPERIENCE_PER_POINT } from "../../rules/attributes.ts";
import { rankOf, type Sheet } from "../../sheet.ts";
import { learnable, Specialism, specialismsOf } from "../fields.tsx";
import styles from "./attribute-buy.module.css";
import type { Drafting } from "./points-buy.tsx";

interface Props extends Drafting {
  readonly attribute: Attribute;
  /** The draft as it is worked out so far. */
  readonly sheet: Sheet;
  readonly level: number;
}

/** One attribute, and the skills that its pool pays for. */
export function AttributeBuy({ attribute, sheet, level, library, draft, set }: Props) {
  const ownMagic = useOwnMagic();
  const title = capitalise(attribute);
  const [points, pool] = [sheet.points[attribute], sheet.pools[attribute]];
  const edit = (index: number, fields: Partial<Draft["skills"][number]>) =>
    set({ skills: draft.skills.map((skill, at) => (at === index ? { ...skill, ...fields } : skill)) });
  const offered = learnable(library, ownMagic)
    .filter((skill) => skill.attribute === attribute)
    .filter(({ name }) => !named(draft.skills, name) || specialismsOf(library, name).length > 0)
    .map(({ name, rankPrice, spell }) => ({
      value: name,
      label: `${name}${spell ? " (spell)" : ""}: ${counted(rankPrice, "point")}`,
    }));
  const given = sheet.skills.filter((skill) => skill.attribute === attribute && skill.bought === 0);
  const trouble =
    whyOverCap(sheet, attribute, points)?.message ?? (pool < 0 && `The pool is ${counted(-pool, "point")} short.`);
  return (
    <div className={classes("box stack tight", styles.attributeBuy)} role="group" aria-label={title}>
      <div className="spread">
        <p>
          <b>{title}</b> <strong>{points}</strong> <small className="block">Pool {pool}</small>
        </p>
        <Stepper
          label={`Experience in ${title}`}
          value={draft.spent[attribute] ?? 0}
          least={0}
          most={sheet.experience}
          step={EXPERIENCE_PER_POINT}
          onChange={(spent) => set({ spent: { ...draft.spent, [attribute]: spent } })}
        />
      </div>
      {given.map(({ name, adjustment }) => (
        <p key={name}>
          {name} {signed(adjustment)} <small>from the class</small>
        </p>
      ))}
      {draft.skills.map(({ name, specialism, rank }, index) => {
        const full = fullName(name, specialism);
        // One that has left the library shows under the first attribute, so that it can be removed.
        if ((unlearned(library, name)?.attribute ?? "strength") !== attribute) return null;
        const skill = named(sheet.skills, full);
        return (
          <div key={index}>
            <div className="row nowrap">
              <span className="grow">
                {full}{" "}
                {skill && (
                  <>
                    +{rankOf(skill)} <small>for {rank * skill.rankPrice}</small>
                  </>
                )}
              </span>
              {level > 1 && (
                <Stepper
                  label={`Ranks of ${full}`}
                  value={rank}
                  least={1}
                  most={level}
                  onChange={(to) => edit(index, { rank: to })}
                />
              )}
              <button
                type="button"
                className="icon"
                aria-label={`Remove ${full}`}
                onClick={() => set({ skills: draft.skills.toSpliced(index, 1) })}
              >
                <X />
              </button>
            </div>
            <Specialism
              library={library}
              skill={name}
              value={specialism ?? ""}
              onChange={(typed) => edit(index, { specialism: typed || undefined })}
            />
          </div>
        );
      })}
      {trouble && <small className="problem">{trouble}</small>}
      <select
        aria-label={`Add a skill of ${title}`}
        value=""
        onChange={({ target }) => set({ skills: [...draft.skills, { name: target.value, rank: 1 }] })}
      >
        <option value="" disabled>
          Add a skill{attribute === "wisdom" && ownMagic && " or a spell"}…
        </option>
        <Options options={offered} />
      </select>
    </div>
  );
}
