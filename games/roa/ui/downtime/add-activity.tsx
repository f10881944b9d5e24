import { useState } from "react";
import { moneyText, SILVER } from "../../../../src/kit/money.ts";
import { capitalise, counted, named, namesOf } from "../../../../src/kit/phrase.ts";
import { refuse } from "../../../../src/kit/refusal.ts";
import { MINUTE, spanText } from "../../../../src/kit/time.ts";
import { DialogForm } from "../../../../src/kit/ui/dialog.tsx";
import {
  Choice,
  optionsCapitalised,
  optionsFrom,
  optionsNamed,
  Picks,
  Text,
  Tick,
} from "../../../../src/kit/ui/fields.tsx";
import { countSoFar, wholeFrom } from "../../../../src/kit/ui/numbers.ts";
import { useTable } from "../../../../src/kit/ui/table/context.ts";
import { useLibrary } from "../../../../src/kit/ui/table/fetched.ts";
import type { Content } from "../../content-schema.ts";
import { type Activity, dailyAward, FULL_DAY, LONGEST_WEEK, type Other } from "../../downtime/routine.ts";
import { magicSkills } from "../../rules/magic.ts";
import { trainable, type Trainable, trainedMaximum, trainingDays, trainingMinutes } from "../../rules/training.ts";
import type { Hero } from "../types.ts";

const kinds = [
  { value: "practise", label: "Practise alone" },
  { value: "spar", label: "Spar" },
  { value: "study", label: "Study under someone" },
  { value: "work", label: "Work" },
  { value: "train", label: "Train an ability" },
  { value: "rest", label: "Rest" },
] as const;

const shares = Object.entries({
  "A whole day": 1,
  "Two thirds": 2 / 3,
  "Half a day": 1 / 2,
  "A third": 1 / 3,
  "A quarter": 1 / 4,
  "An hour": 1 / 8,
}).map(([label, share]) => ({ value: String(share * FULL_DAY), label }));

const weekdays = [1, 2, 3, 4, 5, 6, 7].map((days) => ({ value: String(days), label: counted(days, "day") }));

const works = ["Chores", "Routine", "Challenging", "Hard", "Very hard", "Extremely hard"].map((label, award) => ({
  value: String(award),
  label,
}));

const STRANGER = "stranger";

export default function AddActivity({ character }: { character: Hero }) {
  const { storyteller, characters, send } = useTable();
  const { value: library } = useLibrary<Content>();
  const { sheet, calling } = character.details;
  const [form, setForm] = useState({
    kind: "practise" as Activity["kind"],
    skills: [] as readonly string[],
    fresh: "",
    minutes: String(FULL_DAY),
    days: "6",
    other: "",
    rating: "70",
    oneOnOne: true,
    award: "1",
    wage: undefined as string | undefined,
    ability: "strength" as Trainable,
  });
  const bind = <Key extends keyof typeof form>(key: Key) => ({
    value: form[key],
    onChange: (value: (typeof form)[Key]) => setForm({ ...form, [key]: value }),
  });
  const { kind, ability } = form;
  const others = characters.filter(
    ({ id, dead, hidden }) => id !== character.id && !dead && !hidden,
  ) as Partial<Hero>[] as Hero[];
  const partners = [
    { value: "", label: kind === "spar" ? "An equal" : "Choose…" },
    ...optionsFrom(others),
    ...(storyteller ? [{ value: STRANGER, label: "A stranger" }] : []),
  ];
  const wage = form.wage ?? moneyText(Math.max(SILVER, named(library?.professions ?? [], calling)?.wage ?? 0));
  const skills = [...form.skills, ...(form.fresh.trim() === "" ? [] : [form.fresh.trim()])];
  const share = { minutes: Number(form.minutes), days: Number(form.days) };
  const other: Other | undefined =
    form.other === ""
      ? undefined
      : form.other === STRANGER
        ? { rating: countSoFar(form.rating) }
        : { character: form.other };

  const activity = (): Activity => {
    if (kind === "train") return { kind, ability, days: share.days };
    if (kind === "rest") return { kind, ...share };
    if (kind === "work") return { kind, ...share, skills, award: Number(form.award), wage: 0 };
    if (kind === "study") return { kind, ...share, skills, teacher: other ?? { rating: 0 }, oneOnOne: form.oneOnOne };
    return kind === "spar" ? { kind, ...share, skills, partner: other } : { kind, ...share, skills };
  };
  function add() {
    if (skills.length === 0 && ["practise", "spar", "study"].includes(kind)) refuse("invalid", "Choose a skill.");
    if (kind === "study" && !other) refuse("invalid", "Choose a teacher.");
    if ((kind === "spar" || kind === "study") && form.other === STRANGER && wholeFrom(form.rating, "Their skill") < 0)
      refuse("invalid", "Their skill cannot be less than 0.");
    const chosen = activity();
    return send({
      type: "roa.add-activity",
      character: character.id,
      activity: chosen.kind === "work" ? { ...chosen, wage } : chosen,
    });
  }
  function weekly(skill: string): string {
    const own = named(sheet.skills, skill)?.rating ?? 0;
    const known =
      (others.find(({ id }) => id === form.other) as Partial<Hero> | undefined)?.details?.sheet.skills ?? [];
    const theirs = other && ("rating" in other ? other.rating : named(known, skill)?.rating);
    const daily = dailyAward(activity(), () => own, theirs === undefined ? undefined : () => theirs);
    const points = (daily * share.days * share.minutes * sheet.intelligence) / FULL_DAY / 10;
    return `${skill}: ${other && theirs === undefined ? "at least " : ""}${Number(points.toFixed(1))} experience a week.`;
  }
  const to = sheet.abilities[ability] + 1;
  const most = trainedMaximum(sheet.genetic[ability]);

  return (
    <DialogForm submit="Add to the routine" onSubmit={add}>
      <Choice label="What" options={kinds} {...bind("kind")} />
      {kind === "train" && <Choice label="Ability" options={optionsCapitalised(trainable)} {...bind("ability")} />}
      {kind !== "train" && kind !== "rest" && (
        <>
          <Picks
            label="Skills, if used together up to four"
            options={optionsNamed(namesOf(sheet.skills))}
            {...bind("skills")}
          />
          <Text
            label="Or a new skill"
            suggestions={[...(library?.skills.map(({ name }) => name) ?? []), ...magicSkills]}
            {...bind("fresh")}
          />
        </>
      )}
      <div className="grid">
        {(kind === "spar" || kind === "study") && (
          <Choice label={kind === "spar" ? "With" : "Teacher"} options={partners} {...bind("other")} />
        )}
        {(kind === "spar" || kind === "study") && form.other === STRANGER && (
          <Text label="Their skill" inputMode="numeric" {...bind("rating")} />
        )}
        {kind === "work" && (
          <Choice label="The work is" options={storyteller ? works : works.slice(0, 3)} {...bind("award")} />
        )}
        {kind === "work" && <Text label="A full day’s wage" value={wage} onChange={bind("wage").onChange} />}
        {kind !== "train" && <Choice label="Each day" options={shares} {...bind("minutes")} />}
        <Choice label="Each week" options={weekdays} {...bind("days")} />
      </div>
      {kind === "study" && <Tick label="One on one" {...bind("oneOnOne")} />}
      <p className="callout" role="status">
        {kind === "train" &&
          (to > most
            ? `Training takes ${capitalise(ability)} no higher than ${most}. `
            : `${capitalise(ability)} ${to} takes ${trainingDays(to, sheet.genetic[ability])} days of ${spanText(trainingMinutes(to) * MINUTE)}. `)}
        {kind === "rest" && "Four whole days of rest heal 1 health. "}
        {kind !== "train" && kind !== "rest" && skills.map((skill) => `${weekly(skill)} `)}
        The week has {Math.max(0, Math.floor((LONGEST_WEEK - sheet.routine.week) / 60))} hours free.
      </p>
    </DialogForm>
  );
}
