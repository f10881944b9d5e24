import { Eye } from "lucide-react";
import { useState } from "react";
import { named } from "../../../../src/kit/phrase.ts";
import { tally } from "../../../../src/kit/tally.ts";
import { Chips } from "../../../../src/kit/ui/chips.tsx";
import { useDraft, useTable, useTap } from "../../../../src/kit/ui/table/context.ts";
import type { Answer } from "../../duels/exchange.ts";
import { percentFor } from "../../rules/casting.ts";
import { barredFrom, penaltiesTo } from "../../rules/hindrances.ts";
import { IDENTIFY_MAGIC, scoreOf } from "../../rules/proficiency.ts";
import type { CasterView, DuelView } from "../../view.ts";
import { useAttempt } from "../fields/attempt.ts";
import { useFaces } from "../fields/use-faces.tsx";
import { type Spell, useSpell } from "../fields/use-spell.tsx";
import { useAnaams, useContent } from "../table.ts";
import styles from "./move.module.css";

/** What the conditions of the one to move do to them. */
function useHindrances({ toMove }: DuelView) {
  const { name = "", conditions = [] } = useTable().view.characters[toMove] ?? {};
  const [senseless, held] = [barredFrom("spell", { conditions }), barredFrom("dodge", { conditions })];
  return { name, senseless, held, harderToDodge: -tally(penaltiesTo("dodge", { conditions })).total };
}

/** What a duellist would cast: manna or a prepared item. It starts as their last spell, so that a move is one tap. */
function useWeapon(duel: DuelView, caster?: CasterView) {
  const { toMove, formal } = duel;
  const { name, senseless } = useHindrances(duel);
  const [last, setLast] = useDraft<Partial<Spell>>(`duel/${toMove}`, {});
  const chosen = useSpell(caster, last);
  const [item, setItem] = useState<string>();
  const [text, setText] = useState("");
  const prepared = formal ? [] : (caster?.items.filter((each) => each.kind === "prepared") ?? []);
  const cast = item === undefined ? chosen?.spell : { item };
  const options = [
    ...(chosen?.options ?? []),
    ...prepared.map(({ id, name, nells, school }) => ({ value: id, label: `${name}: ${nells} ${school}` })),
  ];
  function choose(value: string) {
    const isItem = prepared.some(({ id }) => id === value);
    setItem(isItem ? value : undefined);
    if (!isItem) chosen?.choose(value);
  }
  if (senseless) {
    const fields = (
      <p className="callout" data-warn>
        {name} is {senseless}, and can neither cast nor dodge.
      </p>
    );
    return { weapon: undefined, remember: undefined, fields };
  }
  return {
    weapon: cast && { ...cast, text },
    remember: () => setLast(chosen?.spell),
    fields: (
      <>
        {(options.length > 1 || prepared.length > 0) && (
          <Chips label="What to cast" options={options} value={item ?? chosen?.spell.school} onChange={choose} />
        )}
        {item === undefined ? (
          <>
            {chosen?.nells}
            {chosen?.chance}
          </>
        ) : (
          <small>A prepared item needs no roll and no manna, and is used up.</small>
        )}
        {cast ? (
          <input
            aria-label="What it looks like"
            placeholder="What it looks like, if you wish"
            maxLength={500}
            value={text}
            onChange={(event) => setText(event.target.value)}
          />
        ) : (
          <small>There is no manna to cast with.</small>
        )}
      </>
    ),
  };
}

interface Props {
  readonly duel: DuelView;
  readonly caster?: CasterView;
}

export function Move({ duel }: { duel: DuelView }) {
  const caster = useAnaams().casters[duel.toMove];
  return duel.committed ? <Defend duel={duel} caster={caster} /> : <Assault duel={duel} caster={caster} />;
}

function Assault({ duel, caster }: Props) {
  const tap = useTap();
  const { weapon, remember, fields } = useWeapon(duel, caster);
  const character = duel.toMove;
  return (
    <>
      {fields}
      <div className={styles.answers}>
        {weapon && (
          <button
            className="primary big"
            onClick={() => tap({ type: "anaams.assault", character, ...weapon }, remember)}
          >
            Commit in secret
          </button>
        )}
        <button className="big" onClick={() => tap({ type: "anaams.hold-back", character })}>
          Hold back
        </button>
      </div>
    </>
  );
}

const answers: readonly { defence: Answer["defence"]; label: string; hint: string; casts?: true }[] = [
  { defence: "counter", label: "Counter", hint: "nell for nell", casts: true },
  { defence: "assault", label: "Strike back", hint: "take the hit", casts: true },
  { defence: "avoid-and-assault", label: "Dodge and strike", hint: "half harm", casts: true },
  { defence: "avoid", label: "Dodge", hint: "Dexterity − its nells" },
  { defence: "endure", label: "Stand fast", hint: "do nothing" },
];

function Defend({ duel, caster }: Props) {
  const attempt = useAttempt();
  const { weapon, remember, fields } = useWeapon(duel, caster);
  const faces = useFaces(
    "The assault’s D20, a dodge’s, then your spell’s. A failed spell’s D6 follows it. Harm is asked for next.",
  );
  const { toMove: character, identified, sensed } = duel;
  const { name, senseless, held, harderToDodge } = useHindrances(duel);
  const skill = scoreOf(caster?.proficiencies ?? [], IDENTIFY_MAGIC);
  const school = named(useContent().schools, sensed?.school ?? "");
  return (
    <>
      {fields}
      {faces.field}
      {identified === undefined && skill > 0 && !senseless && (
        <button onClick={() => attempt(() => ({ type: "anaams.identify", character }))}>
          <Eye /> Identify it <small>{percentFor(skill)}% for a school you know</small>
        </button>
      )}
      <p className={styles.sensed} role="status">
        {sensed && `It is ${sensed.school}, and ${sensed.size}.`}
        {school?.travels === false && " It cannot be dodged."}
        {identified === false && "You cannot tell what is coming."}
      </p>
      {held && !senseless && (
        <small>
          {name} is {held}, and cannot dodge.
        </small>
      )}
      <div className={styles.answers}>
        {answers
          .filter(({ casts, defence }) => (weapon ?? !casts) && !(held && defence.startsWith("avoid")))
          .map(({ defence, label, hint, casts }) => (
            <button
              key={defence}
              className={casts && "primary"}
              onClick={() =>
                attempt(
                  () => ({ type: "anaams.defend", character, defence, ...(casts && weapon), faces: faces.read() }),
                  remember,
                )
              }
            >
              {label}{" "}
              <small>
                {hint}
                {defence === "avoid" && harderToDodge > 0 && ` − ${harderToDodge}`}
              </small>
            </button>
          ))}
      </div>
    </>
  );
}
