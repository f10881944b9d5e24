import { named, namesOf } from "../../../../src/kit/phrase.ts";
import { Chips } from "../../../../src/kit/ui/chips.tsx";
import { optionsNamed } from "../../../../src/kit/ui/fields.tsx";
import { useTap } from "../../../../src/kit/ui/table/context.ts";
import { poolOf } from "../../caster.ts";
import { MAGIC_USE } from "../../rules/proficiency.ts";
import styles from "../land.module.css";
import { BecomeMage } from "../sheet/become.tsx";
import { useContent } from "../table.ts";
import { type Advanced, Steps } from "./steps.tsx";

export function Pools({ character, caster }: Advanced) {
  const tap = useTap();
  const { schools } = useContent();
  if (!caster || !named(caster.proficiencies, MAGIC_USE)) return <BecomeMage character={character} />;
  const unlearned = schools.filter(({ name }) => !poolOf(caster, name));
  return (
    <>
      <table className={styles.rates}>
        <thead>
          <tr>
            <th>School</th>
            <th>Nells now</th>
            <th>Capacity</th>
          </tr>
        </thead>
        <tbody>
          {caster.pools.map(({ name: school, manna, capacity }) => {
            const pool = { type: "anaams.set-pool", character, school } as const;
            return (
              <tr key={school}>
                <td>{school}</td>
                <td>
                  <Steps
                    label={`${school} manna`}
                    value={manna}
                    least={0}
                    most={capacity}
                    commandFor={(to) => ({ ...pool, manna: to })}
                  />
                </td>
                <td>
                  <Steps
                    label={`${school} capacity`}
                    value={capacity}
                    least={1}
                    commandFor={(to) => ({ ...pool, capacity: to })}
                  />
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <h3 className="label">Add a school</h3>
      <Chips
        label="Add a school"
        options={optionsNamed(namesOf(unlearned))}
        onChange={(school) => tap({ type: "anaams.add-school", character, school })}
      />
      <small>It begins at Magic Use − 2, with a pool of 1. Write schools of your own in the Library.</small>
    </>
  );
}
