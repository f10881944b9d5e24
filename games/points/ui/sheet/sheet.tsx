import { GraduationCap } from "lucide-react";
import { lazy } from "react";
import { attackName, bestAttacks } from "../../character/ratings.ts";
import { ratingText } from "../../rules/actions.ts";
import { attributes } from "../../rules/attributes.ts";
import { actionCap, experienceFor } from "../../rules/levels.ts";
import { capitalise } from "../../../../src/kit/phrase.ts";
import { useTap } from "../../../../src/kit/ui/table/context.ts";
import { Bar } from "../../../../src/kit/ui/bar.tsx";
import { Opener } from "../../../../src/kit/ui/dialog.tsx";
import { Choice } from "../../../../src/kit/ui/fields.tsx";
import { figure, line } from "../describe.ts";
import { ActButton, deedNames, deedsOf } from "../play/act-button.tsx";
import { passiveRatings } from "../ratings.ts";
import { doerFrom, usePoints, type Hero } from "../types.ts";

const Training = lazy(() => import("./training.tsx"));

interface Props {
  readonly character: Hero;
}

const orders = [
  { value: "hold", label: "Do nothing" },
  { value: "attack", label: "Make the best attack" },
] as const;

export function Sheet({ character }: Props) {
  const tap = useTap();
  const { id, played, side, details } = character;
  const { level, cap, standingOrder } = details.sheet;
  const reserved = usePoints().reserved[id] ?? 0;
  return (
    <>
      <small>
        Even with boosts, at most <b>{figure(cap)}</b> more action points can be spent today, of a cap of{" "}
        {figure(actionCap(level))}.{reserved > 0 && ` ${figure(reserved)} set aside for what is waiting.`}
      </small>
      {played && !character.down && (
        <div className="row tight fill only-act deeds">
          {deedsOf(character).map((deed) => (
            <ActButton key={deed} character={character} start={{ deed }}>
              {deedNames[deed]}
            </ActButton>
          ))}
        </div>
      )}
      <Advancement character={character} />
      <Attributes character={character} />
      <Skills character={character} />
      <Ratings character={character} />
      {played && side === "party" && (
        <Choice
          label="Standing order"
          hint="For a round that ends before they have acted."
          options={orders}
          value={standingOrder}
          onChange={(order) => tap({ type: "points.set-standing-order", character: id, order })}
        />
      )}
    </>
  );
}

function Advancement({ character }: Props) {
  const { name, played, side, details } = character;
  const { level, experience, experiencePool, worth } = details.sheet;
  const [from, next] = [experienceFor(level), experienceFor(level + 1)];
  if (side !== "party")
    return (
      <p>
        <b>Level {level}</b> {worth > 0 && <small>worth {figure(worth)} experience</small>}
      </p>
    );
  return (
    <div className="only-sheet" role="group" aria-label="Experience">
      <span className="spread">
        <b>Level {level}</b>{" "}
        <small>
          {figure(experience)} experience, {figure(next)} for level {level + 1}
        </small>
      </span>
      <Bar
        meter={{ key: "experience", kind: "mana", name: "Experience", value: experience - from, full: next - from }}
      />
      <div className="section-head">
        <small>{figure(experiencePool)} experience to spend</small>
        {played && (
          <Opener className="quiet" title={`Train ${name}`} dialog={<Training character={character} />}>
            <GraduationCap /> Train
          </Opener>
        )}
      </div>
    </div>
  );
}

function Attributes({ character }: Props) {
  const { points, pools } = character.details.sheet;
  return (
    <div className="tiles attributes" role="group" aria-label="Attributes">
      {attributes.map((attribute) => (
        <ActButton
          key={attribute}
          character={character}
          start={{ deed: "task", trait: capitalise(attribute) }}
          aria-label={`${capitalise(attribute)} ${points[attribute]}, pool ${pools[attribute]}`}
        >
          <strong>{points[attribute]}</strong>
          {capitalise(attribute)}
          <small>pool {pools[attribute]}</small>
        </ActButton>
      ))}
    </div>
  );
}

function Skills({ character }: Props) {
  const skills = character.details.sheet.skills.filter(({ rank }) => rank > 0);
  if (skills.length === 0) return null;
  return (
    <div>
      <h3 className="label">Skills and spells</h3>
      <ul className="lines" aria-label="Skills and spells">
        {skills.map(({ name, rank, title, spell }) => (
          <li key={name}>
            <ActButton className="line" character={character} start={{ deed: "task", trait: name }}>
              <span className="grow">
                <b>{name}</b> <small>{line([title && `guild title: ${title}`, spell && "spell"])}</small>
              </span>{" "}
              <strong>+{rank}</strong>
            </ActButton>
          </li>
        ))}
      </ul>
    </div>
  );
}

const Worked = ({ name, working, value }: { name: string; working: string; value: string }) => (
  <>
    <span className="grow">
      <b>{name}</b> <small className="block">{working}</small>
    </span>{" "}
    <strong>{value}</strong>
  </>
);

function Ratings({ character }: Props) {
  const doer = doerFrom(character);
  return (
    <div>
      <h3 className="label">Attacks and armor</h3>
      <ul className="lines" aria-label="Attacks and armor">
        {bestAttacks(doer).map(({ kind, rating }) => (
          <li key={kind}>
            <ActButton className="line" character={character} start={{ deed: "attack", kind }}>
              <Worked name={attackName(kind)} working={ratingText(rating)} value={figure(rating.total)} />
            </ActButton>
          </li>
        ))}
        {passiveRatings(doer).map((rating) => (
          <li key={rating.name} className="line only-sheet">
            <Worked {...rating} />
          </li>
        ))}
      </ul>
    </div>
  );
}
