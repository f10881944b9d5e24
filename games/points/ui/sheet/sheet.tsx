import { GraduationCap } from "lucide-react";
import { lazy } from "react";
import { capitalise } from "../../../../src/kit/phrase.ts";
import { Bar } from "../../../../src/kit/ui/bar.tsx";
import { classes } from "../../../../src/kit/ui/classes.ts";
import { Choice } from "../../../../src/kit/ui/fields.tsx";
import { Emblem } from "../../../../src/kit/ui/pictures/emblem.tsx";
import tilesStyles from "../../../../src/kit/ui/sheet/tiles.module.css";
import { ActionButton } from "../../../../src/kit/ui/table/action-button.tsx";
import { type Offer, within } from "../../../../src/kit/ui/table/actions.ts";
import { type AtTable, useTap } from "../../../../src/kit/ui/table/context.ts";
import { attackName, bestAttacks } from "../../character/ratings.ts";
import { type AttackKind, ratingText } from "../../rules/actions.ts";
import { attributes } from "../../rules/attributes.ts";
import { actionCap, experienceFor } from "../../rules/levels.ts";
import { figure, line } from "../describe.ts";
import { acting, deedNames, deedsOf } from "../play/act-button.tsx";
import actStyles from "../play/act.module.css";
import { passiveRatings } from "../ratings.ts";
import { doerFrom, type Hero, usePoints } from "../types.ts";
import styles from "./sheet.module.css";
import { LeadingSpells, useLeadingSpells } from "./spells.tsx";

const Training = lazy(() => import("./training.tsx"));

interface Props {
  readonly character: Hero;
}

const orders = [
  { value: "hold", label: "Do nothing" },
  { value: "attack", label: "Make the best attack" },
] as const;

const deedActions = (character: Hero) =>
  character.played && !character.down && deedsOf(character).map((deed) => acting(deedNames[deed], character, { deed }));

const taskWith = (character: Hero, trait: string) => acting(trait, character, { deed: "task", trait });

const attackBy = (character: Hero, kind: AttackKind) => acting(attackName(kind), character, { deed: "attack", kind });

const train = (character: Hero) =>
  character.played &&
  character.side === "party" && {
    name: "Train",
    title: `Train ${character.name}`,
    dialog: <Training character={character} />,
  };

export const downtime = (_: AtTable, character: Hero) => ({
  doing: `Will rest, and has ${character.details.sheet.experiencePool.toLocaleString("en")} experience to spend`,
  actions: train(character),
});

const skillsOf = ({ details }: Hero) => details.sheet.skills.filter(({ rank }) => rank > 0);

export const sheetActions = (_: AtTable, character: Hero): Offer => [
  deedActions(character),
  train(character),
  within(
    "Attributes",
    attributes.map((attribute) => taskWith(character, capitalise(attribute))),
  ),
  within(
    "Skills and spells",
    skillsOf(character).map(({ name, rank }) => ({ ...taskWith(character, name), detail: `+${rank}` })),
  ),
  within(
    "Attacks",
    bestAttacks(doerFrom(character)).map(({ kind, rating }) => ({
      ...attackBy(character, kind),
      detail: figure(rating.total),
    })),
  ),
];

export function Sheet({ character }: Props) {
  const tap = useTap();
  const { id, played, side, details } = character;
  const { level, cap, standingOrder } = details.sheet;
  const reserved = usePoints().reserved[id] ?? 0;
  const deeds = deedActions(character);
  return (
    <>
      <small>
        Even with boosts, at most <b>{figure(cap)}</b> more action points can be spent today, of a cap of{" "}
        {figure(actionCap(level))}.{reserved > 0 && ` ${figure(reserved)} set aside for what is waiting.`}
      </small>
      <LeadingSpells character={character} />
      {deeds && (
        <div className={classes("row tight fill only-act", actStyles.deeds)}>
          {deeds.map((action) => (
            <ActionButton key={action.name} action={action} />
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
  const { side, details } = character;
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
        <ActionButton className="quiet" action={train(character)}>
          <GraduationCap /> Train
        </ActionButton>
      </div>
    </div>
  );
}

function Attributes({ character }: Props) {
  const { points, pools } = character.details.sheet;
  return (
    <div className={classes(tilesStyles.tiles, styles.attributes)} role="group" aria-label="Attributes">
      {attributes.map((attribute) => (
        <ActionButton
          key={attribute}
          action={taskWith(character, capitalise(attribute))}
          aria-label={`${capitalise(attribute)} ${points[attribute]}, pool ${pools[attribute]}`}
        >
          <strong>{points[attribute]}</strong>
          {capitalise(attribute)}
          <small>pool {pools[attribute]}</small>
        </ActionButton>
      ))}
    </div>
  );
}

function Skills({ character }: Props) {
  const leading = useLeadingSpells(character);
  const skills = skillsOf(character).filter((skill) => !leading.includes(skill));
  const label = leading.length > 0 ? "Skills" : "Skills and spells";
  if (skills.length === 0) return null;
  return (
    <div>
      <h3 className="label">{label}</h3>
      <ul className="lines" aria-label={label}>
        {skills.map(({ name, rank, title, spell }) => (
          <li key={name}>
            <ActionButton className="line" action={taskWith(character, name)}>
              {spell && <Emblem kind="spell" name={name} />}
              <span className="grow">
                <b>{name}</b> <small>{line([title && `guild title: ${title}`, spell && "spell"])}</small>
              </span>{" "}
              <strong>+{rank}</strong>
            </ActionButton>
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
            <ActionButton className="line" action={attackBy(character, kind)}>
              <Worked name={attackName(kind)} working={ratingText(rating)} value={figure(rating.total)} />
            </ActionButton>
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
