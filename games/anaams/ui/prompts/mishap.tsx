import { useState } from "react";
import { DialogForm } from "../../../../src/kit/ui/dialog.tsx";
import { Choice, optionsFrom } from "../../../../src/kit/ui/fields.tsx";
import { Prompt } from "../../../../src/kit/ui/prompt.tsx";
import { ActionButton } from "../../../../src/kit/ui/table/action-button.tsx";
import { type Acting, useActing } from "../../../../src/kit/ui/table/actions.ts";
import { useTable } from "../../../../src/kit/ui/table/context.ts";
import { diceFor, MISHAP_DIE } from "../../rules/casting.ts";
import { barredFrom } from "../../rules/hindrances.ts";
import type { MatterView } from "../../view.ts";
import { attempt } from "../fields/attempt.ts";
import { useFaces } from "../fields/use-faces.tsx";
import { hasManna, useSpell } from "../fields/use-spell.tsx";
import { type CasterAtTable, castersAt, useAnswersFor, useNames } from "../table.ts";
import { nellsText } from "../words.ts";

interface Props {
  readonly matter: MatterView;
  readonly mishap: NonNullable<MatterView["mishap"]>;
}

/** `faces` reads the victim's own dice, where they can be typed. */
export function mishapActions(table: Acting, { matter, mishap }: Props, faces = (): number[] => []) {
  const { view, storyteller, tap } = table;
  const victim = view.characters[matter.character];
  const able = castersAt(table).filter(
    ({ character, character: { id, played, down, scene }, caster }) =>
      played &&
      !down &&
      !barredFrom("spell", character) &&
      scene === victim?.scene &&
      hasManna(caster) &&
      !mishap.countered.includes(id),
  );
  const { id } = matter;
  return {
    counter: able.length > 0 && {
      name: "Counter it",
      id,
      dialog: <Counter matter={matter} mishap={mishap} able={able} />,
    },
    bear: (storyteller || victim?.played) && {
      name: "Bear it",
      id,
      run: () => attempt(table, () => ({ type: "anaams.bear-mishap", matter: id, faces: faces() })),
    },
    waive: storyteller && { name: "Let nothing come of it", id, run: () => tap({ type: "anaams.waive", matter: id }) },
  };
}

export function Mishap({ matter, mishap }: Props) {
  const { view, storyteller } = useTable();
  const [answersFor, nameOf] = [useAnswersFor(), useNames()];
  const harm = diceFor(mishap.nells, MISHAP_DIE);
  const faces = useFaces(`The ${harm} of harm, with spaces between.`);
  const victim = view.characters[matter.character];
  const { counter, bear, waive } = mishapActions(useActing(), { matter, mishap }, faces.read);
  return (
    <Prompt data-mine={answersFor(victim)} aria-label={matter.title}>
      <h2>{matter.title}</h2>
      <p>
        {mishap.text} {mishap.harms && <small>{harm} of harm, unless it is countered.</small>}
      </p>
      {bear && mishap.harms && faces.field}
      <div className="row fill">
        <ActionButton className="big" action={counter} />
        <ActionButton className="big" action={bear} />
      </div>
      {!bear && <small>Waiting for {nameOf(matter.character)}.</small>}
      {bear && !counter && !storyteller && <small>Another mage here may still counter it.</small>}
      <ActionButton className="quiet" action={waive} />
    </Prompt>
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
