import { useState } from "react";
import { diceFor, MISHAP_DIE } from "../../rules/casting.ts";
import { barredFrom } from "../../rules/hindrances.ts";
import type { MatterView } from "../../view.ts";
import { useTable, useTap } from "../../../../src/kit/ui/table/context.ts";
import { DialogForm, Opener } from "../../../../src/kit/ui/dialog.tsx";
import { Choice, optionsFrom } from "../../../../src/kit/ui/fields.tsx";
import { useAttempt } from "../fields/use-attempt.ts";
import { useFaces } from "../fields/use-faces.tsx";
import { hasManna, useSpell } from "../fields/use-spell.tsx";
import { useAnswersFor, useCasters, useNames, type CasterAtTable } from "../table.ts";
import { nellsText } from "../words.ts";

interface Props {
  readonly matter: MatterView;
  readonly mishap: NonNullable<MatterView["mishap"]>;
}

export function Mishap({ matter, mishap }: Props) {
  const { view, storyteller } = useTable();
  const [tap, attempt, answersFor, nameOf] = [useTap(), useAttempt(), useAnswersFor(), useNames()];
  const harm = diceFor(mishap.nells, MISHAP_DIE);
  const faces = useFaces(`The ${harm} of harm, with spaces between.`);
  const victim = view.characters[matter.character];
  const able = useCasters().filter(
    ({ character, character: { id, played, down, scene }, caster }) =>
      played &&
      !down &&
      !barredFrom("spell", character) &&
      scene === victim?.scene &&
      hasManna(caster) &&
      !mishap.countered.includes(id),
  );
  const bears = storyteller || victim?.played;
  return (
    <section className="prompt stack tight" data-mine={answersFor(victim)} aria-label={matter.title}>
      <h2>{matter.title}</h2>
      <p>
        {mishap.text} {mishap.harms && <small>{harm} of harm, unless it is countered.</small>}
      </p>
      {bears && mishap.harms && faces.field}
      <div className="row fill">
        {able.length > 0 && (
          <Opener className="big" title="Counter it" dialog={<Counter matter={matter} mishap={mishap} able={able} />} />
        )}
        {bears && (
          <button
            className="big"
            onClick={() => attempt(() => ({ type: "anaams.bear-mishap", matter: matter.id, faces: faces.read() }))}
          >
            Bear it
          </button>
        )}
      </div>
      {!bears && <small>Waiting for {nameOf(matter.character)}.</small>}
      {bears && able.length === 0 && !storyteller && <small>Another mage here may still counter it.</small>}
      {storyteller && (
        <button className="quiet" onClick={() => tap({ type: "anaams.waive", matter: matter.id })}>
          Let nothing come of it
        </button>
      )}
    </section>
  );
}

function Counter({ matter, mishap, able }: Props & { able: readonly CasterAtTable[] }) {
  const { send } = useTable();
  const [who, setWho] = useState(matter.character);
  const mage = able.find(({ character }) => character.id === who) ?? able[0];
  const chosen = useSpell(mage?.caster, { nells: mishap.nells });
  const faces = useFaces("The D20.");
  if (!mage || !chosen) return null;
  const { id: character } = mage.character;
  const counter = () =>
    send({ type: "anaams.counter-mishap", character, matter: matter.id, ...chosen.spell, faces: faces.read() });
  return (
    <DialogForm submit="Counter" onSubmit={counter}>
      <p className="muted">
        The mishap has {nellsText(mishap.nells)}, and a success cancels as many as it spends. Each mage has one try.
      </p>
      {able.length > 1 && (
        <Choice
          label="Who"
          options={optionsFrom(able.map((each) => each.character))}
          value={character}
          onChange={setWho}
        />
      )}
      {chosen.schools}
      {chosen.nells}
      {chosen.chance}
      {faces.field}
    </DialogForm>
  );
}
