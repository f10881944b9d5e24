import { X } from "lucide-react";
import { useState } from "react";
import { Text } from "../../../../src/kit/ui/fields.tsx";
import { Form } from "../../../../src/kit/ui/form.tsx";
import { wholeFrom } from "../../../../src/kit/ui/numbers.ts";
import { useTable, useTap } from "../../../../src/kit/ui/table/context.ts";
import type { SheetView } from "../../view/sheet.ts";

/** What only the Storyteller can teach: experience out of turn, and techniques. */
export function Learning({ character, sheet }: { character: string; sheet: SheetView }) {
  const { send } = useTable();
  const tap = useTap();
  const [award, setAward] = useState({ skill: "", experience: "" });
  const [technique, setTechnique] = useState("");
  async function give() {
    await send({
      type: "roa.award-experience",
      character,
      skill: award.skill,
      experience: wholeFrom(award.experience, "Experience"),
    });
    setAward({ skill: "", experience: "" });
  }
  return (
    <>
      <Form submit="Award it" onSubmit={give}>
        <div className="grid">
          <Text
            label="Experience"
            inputMode="numeric"
            required
            value={award.experience}
            onChange={(experience) => setAward({ ...award, experience })}
          />
          <Text
            label="In the skill"
            required
            suggestions={sheet.skills.map(({ name }) => name)}
            value={award.skill}
            onChange={(skill) => setAward({ ...award, skill })}
          />
        </div>
      </Form>
      <Form
        submit="Teach it"
        onSubmit={() => send({ type: "roa.set-technique", character, name: technique }).then(() => setTechnique(""))}
      >
        <Text
          label="A technique"
          placeholder="Pattern welding"
          required
          maxLength={80}
          value={technique}
          onChange={setTechnique}
        />
        <div className="row tight">
          {sheet.techniques.map((name) => (
            <button
              key={name}
              type="button"
              className="chip"
              aria-label={`Forget ${name}`}
              onClick={() => tap({ type: "roa.set-technique", character, name, known: false })}
            >
              {name} <X />
            </button>
          ))}
        </div>
      </Form>
    </>
  );
}
