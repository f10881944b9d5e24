import { moneyText } from "../../../../src/kit/money.ts";
import { listed } from "../../../../src/kit/phrase.ts";
import { LongText } from "../../../../src/kit/ui/fields.tsx";
import { useNewcomerDraft } from "../../../../src/kit/ui/sheet/newcomer-draft.ts";
import { Stepper } from "../../../../src/kit/ui/stepper.tsx";
import type { Content, Profession } from "../../content-schema.ts";
import { monthsToSpend, skillsFromMonths, whyNotMonths, WORKING_AGE } from "../../creation/life.ts";
import { whyNotAbilities } from "../../creation/limits.ts";
import { blankSheet } from "../../sheet.ts";
import { AbilityPoints } from "./ability-points.tsx";
import { useLimits } from "./allowed.ts";
import { blankBeginner, professionCalled, schooling, USUAL_AGE } from "./beginner.ts";
import { FirstSpells, ManaWarning } from "./first-spells.tsx";
import { Shares, type Time, totalOf } from "./shares.tsx";
import { Steps } from "./steps.tsx";
import { Who } from "./who.tsx";

/** Until `months` is edited, it follows the profession and the age. */
const blank = { ...blankBeginner, age: USUAL_AGE, months: undefined as Time | undefined };

/** Shares out the months as the profession does its week. */
function usualMonths({ hours }: Profession, age: number): Time {
  const perHour = monthsToSpend(age) / Math.max(1, totalOf(hours));
  return Object.fromEntries(Object.entries(hours).map(([skill, weekly]) => [skill, Math.floor(weekly * perHour)]));
}

export default function PointBuy({ library }: { library: Content }) {
  const limits = useLimits();
  const { draft, set, join } = useNewcomerDraft("point-buy", blank);
  const { name, notes, abilities } = draft;
  const profession = professionCalled(library, draft.profession);
  const age = Math.min(draft.age, limits.oldest);
  const months = draft.months ?? usualMonths(profession, age);
  const sheet = { ...blankSheet(abilities), skills: skillsFromMonths(library, months) };
  const taught = schooling(library, profession, sheet, draft.spells);

  function finish() {
    const spells = taught.taken.map((spell) => spell.name);
    return join({
      type: "roa.buy-character",
      name,
      notes,
      abilities,
      spells,
      profession: profession.name,
      age,
      months,
    });
  }

  const who = (
    <Who
      professions={library.professions}
      name={name}
      profession={profession}
      onName={(typed) => set({ name: typed })}
      onProfession={(chosen) =>
        chosen !== profession && set({ profession: chosen.name, months: undefined, spells: undefined })
      }
    />
  );
  const training = (
    <>
      <div className="spread">
        <span>
          <b>Age</b>
          <small className="block">Each year past {WORKING_AGE} gives 12 months.</small>
        </span>
        <Stepper
          label="Age"
          value={age}
          least={WORKING_AGE + 1}
          most={limits.oldest}
          onChange={(to) => set({ age: to })}
        />
      </div>
      <Shares
        library={library}
        sheet={sheet}
        title="Months of training"
        unit="month"
        most={monthsToSpend(age)}
        value={months}
        onChange={(shared) => set({ months: shared })}
      />
      <ManaWarning sheet={sheet} />
    </>
  );
  const outfit = (
    <>
      <FirstSpells sheet={sheet} schooling={taught} onChange={(spells) => set({ spells })} />
      <ManaWarning sheet={sheet} />
      <p className="callout">
        You set out with {listed([...Object.keys(profession.gear), moneyText(profession.purse)])}.
      </p>
      <LongText label="Background" value={notes} onChange={(typed) => set({ notes: typed })} />
    </>
  );
  const scores = <AbilityPoints value={abilities} onChange={(to) => set({ abilities: to })} />;
  const steps = [
    { name: "Who", content: who },
    { name: "Abilities", content: scores, whyNot: whyNotAbilities(abilities, limits) },
    { name: "Training", content: training, whyNot: whyNotMonths(months, age) },
    { name: "Outfit", content: outfit, whyNot: taught.whyNot },
  ];
  return <Steps steps={steps} at={draft.step} onStep={(step) => set({ step })} onFinish={finish} />;
}
