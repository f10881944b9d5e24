import { useState } from "react";
import { sumBy } from "../../../../src/kit/arithmetic.ts";
import { listed, named } from "../../../../src/kit/phrase.ts";
import { Prompt } from "../../../../src/kit/ui/prompt.tsx";
import { ActionButton } from "../../../../src/kit/ui/table/action-button.tsx";
import { type Acting, useActing } from "../../../../src/kit/ui/table/actions.ts";
import { useTable, useTap } from "../../../../src/kit/ui/table/context.ts";
import type { CharacterView } from "../../../../src/kit/view.ts";
import { proficiencyPart } from "../../caster.ts";
import { circleTarget, percentFor } from "../../rules/casting.ts";
import { barredFrom } from "../../rules/hindrances.ts";
import type { CircleView } from "../../view.ts";
import { attempt } from "../fields/attempt.ts";
import { Chance } from "../fields/chance.tsx";
import { Count } from "../fields/count.tsx";
import { SPELL_DICE, useFaces } from "../fields/use-faces.tsx";
import { Reach } from "../play/cast.tsx";
import { useAnswersFor, useCasters, useNames } from "../table.ts";
import { nellsText } from "../words.ts";

/** `faces` reads the leader's own dice, where they can be typed. */
export function circleActions(table: Acting, { leader, shares }: CircleView, faces = (): number[] => []) {
  const leads = table.view.characters[leader]?.played;
  const joined = table.characters.filter(({ id }) => shares[id]).length > 1;
  return {
    cast: leads &&
      joined && {
        name: "Cast as one",
        run: () => attempt(table, () => ({ type: "anaams.cast-circle", faces: faces() })),
      },
    breakUp: leads && { name: "Break it up", run: () => table.tap({ type: "anaams.break-circle" }) },
  };
}

export function Circle({ circle }: { circle: CircleView }) {
  const { view, characters } = useTable();
  const [answersFor, nameOf] = [useAnswersFor(), useNames()];
  const faces = useFaces(SPELL_DICE);
  const { cast, breakUp } = circleActions(useActing(), circle, faces.read);
  const { leader, school, wish, shares, undecided, needed } = circle;
  const members = characters.filter(({ id }) => shares[id]);
  const nells = sumBy(members, ({ id }) => shares[id] ?? 0);
  const leads = view.characters[leader]?.played;
  const own = useCasters().flatMap(({ character, caster }) => {
    const pool = named(caster.pools, school);
    const able = !character.down && !character.hidden && !barredFrom("spell", character);
    return pool && answersFor(character) && able ? [{ character, pool }] : [];
  });
  const asked = own.some(({ character: { id } }) => id === leader || undecided.includes(id));
  return (
    <Prompt data-mine={asked} aria-label="The circle">
      <h2>
        {nameOf(leader)}’s circle of {school}
      </h2>
      <p>
        “{wish.text}”{" "}
        <small className="block" role="status">
          {listed(members.map(({ id, name }) => `${name} gives ${shares[id] ?? 0}`))}.
          {undecided.length > 0 && ` Yet to answer: ${listed(undecided.map(nameOf))}.`}
        </small>
      </p>
      <Reach school={school} nells={nells} />
      <Chance needed={needed} />
      {own.map(({ character, pool }) => (
        <Share key={character.id} circle={circle} character={character} most={pool.spendable} />
      ))}
      {leads && (
        <>
          {members.length > 1 ? faces.field : <small>It can be cast once a second mage has joined.</small>}
          <div className="row fill">
            <ActionButton className="primary big" action={cast} />
            <ActionButton className="big" action={breakUp} />
          </div>
        </>
      )}
    </Prompt>
  );
}

/** One mage's consent. */
function Share({
  circle,
  character: { id, name },
  most,
}: {
  circle: CircleView;
  character: CharacterView;
  most: number;
}) {
  const tap = useTap();
  const share = circle.shares[id];
  const [changing, setChanging] = useState(false);
  const [wanted, setWanted] = useState(Math.max(1, share ?? circle.shares[circle.leader] ?? 1));
  const nells = Math.min(wanted, most);
  const members = useCasters().flatMap(({ character, caster }) => {
    const given = character.id === id ? nells : circle.shares[character.id];
    return given
      ? [{ nells: given, proficiency: proficiencyPart(caster, circle.school), hindered: caster.hindered }]
      : [];
  });
  const outlook = `With ${name}, the chance is ${percentFor(circleTarget(members).total)}%. All who join share a failure.`;
  const give = (given: number) =>
    tap({ type: "anaams.join-circle", character: id, nells: given }, () => setChanging(false));
  if (!changing && !circle.undecided.includes(id)) {
    return (
      <button className="quiet" onClick={() => setChanging(true)}>
        {share ? `Change ${name}’s share` : `Bring ${name} in`}
      </button>
    );
  }
  return (
    <div className="stack tight" role="group" aria-label={`${name}’s share`}>
      {most > 0 && (
        <Count label={`${name}’s nells`} note={`of ${most}`} least={1} most={most} value={nells} onChange={setWanted} />
      )}
      <small>{most > 0 ? outlook : `${name} has no ${circle.school} to give.`}</small>
      <div className="row fill">
        {most > 0 && (
          <button className="primary" onClick={() => give(nells)}>
            Give {nellsText(nells)}
          </button>
        )}
        {id !== circle.leader && <button onClick={() => give(0)}>Stay out</button>}
      </div>
    </div>
  );
}
