import { X } from "lucide-react";
import { useState } from "react";
import { namesOf } from "../../../../src/kit/phrase.ts";
import { Choice, optionsNamed, Text } from "../../../../src/kit/ui/fields.tsx";
import { Form } from "../../../../src/kit/ui/form.tsx";
import { wholeFrom } from "../../../../src/kit/ui/numbers.ts";
import { ConfirmCommand } from "../../../../src/kit/ui/table/confirm-command.tsx";
import { useTable } from "../../../../src/kit/ui/table/context.ts";
import { Branch } from "../sheet/branch.tsx";
import { type Advanced, Steps } from "./steps.tsx";

const blank = { name: "", parent: "", value: "" };

export function Proficiencies({ character, caster }: Advanced) {
  const { send } = useTable();
  const [fresh, setFresh] = useState(blank);
  const tree = caster?.proficiencies ?? [];
  const measure = fresh.parent === "" ? "Score" : "Distance from it";
  async function add() {
    const { name, parent } = fresh;
    const value = wholeFrom(fresh.value, measure);
    await send({ type: "anaams.set-proficiency", character, name, parent: parent || null, value });
    setFresh(blank);
  }
  return (
    <>
      <ul className="lines" aria-label="Proficiencies">
        {tree.map((proficiency) => {
          const { name, value, score } = proficiency;
          return (
            <li key={name} className="line">
              <Branch proficiency={proficiency} />
              <Steps
                label={name}
                value={score}
                commandFor={(to) => ({ type: "anaams.set-proficiency", character, name, value: value + to - score })}
              />
              <ConfirmCommand
                className="icon"
                title={`Take ${name} away?`}
                aria-label={`Take ${name} away`}
                warning="All that is derived from it goes too, with the pool of any school among them."
                submit="Take it away"
                sends={{ type: "anaams.remove-proficiency", character, name }}
              >
                <X />
              </ConfirmCommand>
            </li>
          );
        })}
      </ul>
      <Form submit="Add the proficiency" onSubmit={add}>
        <Text
          label="New proficiency"
          hint="Any skill will do. A new school is added under Pools."
          suggestions={["Identify Magic"]}
          required
          maxLength={80}
          value={fresh.name}
          onChange={(name) => setFresh({ ...fresh, name })}
        />
        <div className="grid">
          <Choice
            label="Derived from"
            options={[{ value: "", label: "Nothing" }, ...optionsNamed(namesOf(tree))]}
            value={fresh.parent}
            onChange={(parent) => setFresh({ ...fresh, parent })}
          />
          <Text
            label={measure}
            placeholder={fresh.parent === "" ? "10" : "−2"}
            required
            value={fresh.value}
            onChange={(value) => setFresh({ ...fresh, value })}
          />
        </div>
      </Form>
    </>
  );
}
