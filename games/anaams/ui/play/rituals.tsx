import { useState } from "react";
import { DialogForm } from "../../../../src/kit/ui/dialog.tsx";
import { optionsFrom, optionsNamed, Picks, Text } from "../../../../src/kit/ui/fields.tsx";
import { useTable } from "../../../../src/kit/ui/table/context.ts";
import type { Ritual } from "../../content-schema.ts";
import { needsVessel, targetForRitual, whyNotRitual } from "../../rules/rituals.ts";
import type { ProjectView } from "../../view.ts";
import { RitualFacts } from "../entries.tsx";
import { Chance } from "../fields/chance.tsx";
import { SPELL_DICE, useFaces } from "../fields/use-faces.tsx";
import { type CasterAtTable, whyNotCast } from "../table.ts";

export function BeginRitual({ character, caster, ritual }: CasterAtTable & { ritual: Ritual }) {
  const { send, showStory } = useTable();
  const [vessel, setVessel] = useState("");
  const hindrance = whyNotCast(useTable(), character);
  const busy = caster.project && `${caster.project.ritual.name} is under way.`;
  const whyNot = whyNotRitual(caster, ritual)?.message ?? busy ?? hindrance;
  const begin = () => send({ type: "anaams.begin-ritual", character: character.id, ritual: ritual.name, vessel });
  return (
    <div className="stack">
      <p className="result">{ritual.text}</p>
      <RitualFacts entry={ritual} />
      {whyNot !== undefined && <p className="callout">{whyNot}</p>}
      {whyNot === undefined && character.played && (
        <DialogForm submit="Begin it" onSubmit={() => begin().then(showStory)}>
          <Chance needed={targetForRitual(caster, ritual, ritual.aids, ritual.helpers)} />
          <p className="muted small">
            That is with every aid and helper. The pools go into it now, and all that they regain here until it is full.
          </p>
          {needsVessel(caster, ritual) && (
            <Text
              label="Vessel"
              hint="It takes more than the pools hold, so name an object or a diagram to store it in."
              required
              maxLength={80}
              value={vessel}
              onChange={setVessel}
            />
          )}
        </DialogForm>
      )}
    </div>
  );
}

export function FinishRitual({
  character: { id: character },
  caster,
  project,
}: CasterAtTable & { project: ProjectView }) {
  const { characters, send, showStory } = useTable();
  const { ritual, helping = 0 } = project;
  const [aids, setAids] = useState<readonly string[]>([]);
  const [targets, setTargets] = useState<readonly string[]>([]);
  const faces = useFaces(SPELL_DICE);
  const cast = () =>
    send({ type: "anaams.cast-ritual", character, aids: [...aids], targets: [...targets], faces: faces.read() });
  return (
    <DialogForm submit="Cast it" onSubmit={() => cast().then(showStory)}>
      {ritual.aids.length > 0 && (
        <Picks label="Which aids are at hand?" options={optionsNamed(ritual.aids)} value={aids} onChange={setAids} />
      )}
      {ritual.helpers > 0 && (
        <p>
          Helpers at the work: {helping} of {ritual.helpers}.
        </p>
      )}
      {(ritual.harm ?? ritual.healing) !== undefined && (
        <Picks
          label={ritual.harm === undefined ? "Whom it heals" : "Whom it harms"}
          options={optionsFrom(characters)}
          value={targets}
          onChange={setTargets}
        />
      )}
      <Chance needed={targetForRitual(caster, ritual, aids, helping)} />
      <p className="muted small">The manna is spent either way, and helpers share a mishap.</p>
      {faces.field}
    </DialogForm>
  );
}
