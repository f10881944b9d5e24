import { moneyText } from "../../../../src/kit/money.ts";
import { refusal } from "../../../../src/kit/refusal.ts";
import { LongText } from "../../../../src/kit/ui/fields.tsx";
import { countSoFar } from "../../../../src/kit/ui/numbers.ts";
import type { Pair } from "../../../../src/kit/ui/pairs.tsx";
import { useNewcomerDraft } from "../../../../src/kit/ui/sheet/newcomer-draft.ts";
import { useTable } from "../../../../src/kit/ui/table/context.ts";
import type { Content, Profession } from "../../content-schema.ts";
import { ageAfter, skillsFromLife, whyNotLife } from "../../creation/life.ts";
import { whyNotAbilities } from "../../creation/limits.ts";
import { purseAfter } from "../../creation/outfit.ts";
import { blankSheet } from "../../sheet.ts";
import { AbilityPoints } from "./ability-points.tsx";
import { useLimits } from "./allowed.ts";
import { blankBeginner, professionCalled, schooling, USUAL_AGE } from "./beginner.ts";
import { FirstSpells, ManaWarning } from "./first-spells.tsx";
import styles from "./life-story.module.css";
import { Ratings } from "./ratings.tsx";
import { type Life, usualLife, workingAs } from "./stages.ts";
import { Steps } from "./steps.tsx";
import { Timeline } from "./timeline.tsx";
import { GearPairs, numbersFrom } from "./typed-lists.tsx";
import { Who } from "./who.tsx";

/** Until `life` and `gear` are edited, they follow the profession. */
const blank = { ...blankBeginner, life: undefined as Life | undefined, gear: undefined as readonly Pair[] | undefined };

const kitOf = ({ gear }: Profession) => Object.entries(gear).map(([name, count]) => ({ name, value: String(count) }));

export default function LifeStory({ library }: { library: Content }) {
  const limits = useLimits();
  const { storyteller } = useTable();
  const { draft, set, join } = useNewcomerDraft("life", blank);
  const { name, notes, abilities } = draft;
  const profession = professionCalled(library, draft.profession);
  const life = draft.life ?? usualLife(library, profession, Math.min(USUAL_AGE, limits.oldest));
  const gear = draft.gear ?? kitOf(profession);
  const sheet = { ...blankSheet(abilities), skills: skillsFromLife(library, life) };
  const taught = schooling(library, profession, sheet, draft.spells);

  const counts = Object.fromEntries(gear.map(({ name, value }) => [name, countSoFar(value)]));
  const purse = storyteller ? profession.purse : purseAfter(library, profession, counts);
  const short =
    purse < 0 ? refusal("short-of-money", `This gear costs ${moneyText(-purse)} more than you have.`) : undefined;

  /** The years in the old profession go to the new one, and the rest of the life stays. */
  function changeTo(chosen: Profession) {
    if (chosen === profession) return;
    const relived = draft.life?.map((stage) =>
      stage.trade === profession.name ? { ...stage, ...workingAs(chosen) } : stage,
    );
    set({ profession: chosen.name, life: relived, gear: undefined, spells: undefined });
  }
  function finish() {
    const lists = { life: [...life], gear: numbersFrom(gear), spells: taught.taken.map((spell) => spell.name) };
    return join({ type: "roa.live-character", name, notes, abilities, profession: profession.name, ...lists });
  }

  const who = (
    <Who
      professions={library.professions}
      name={name}
      profession={profession}
      onName={(typed) => set({ name: typed })}
      onProfession={changeTo}
    />
  );
  const years = (
    <div className={styles.life}>
      <Timeline library={library} sheet={sheet} life={life} onChange={(edited) => set({ life: edited })} />
      <div className="stack">
        <ManaWarning sheet={sheet} />
        <Ratings library={library} sheet={sheet} age={ageAfter(life)} />
      </div>
    </div>
  );
  const outfit = (
    <>
      <FirstSpells sheet={sheet} schooling={taught} onChange={(spells) => set({ spells })} />
      <ManaWarning sheet={sheet} />
      <GearPairs library={library} pairs={gear} onChange={(pairs) => set({ gear: pairs })} />
      <p className="muted">
        {short?.message ?? `Your purse holds ${moneyText(purse)}. Gear beyond the usual kit is paid from it.`}
      </p>
      <LongText label="Background" value={notes} onChange={(typed) => set({ notes: typed })} />
    </>
  );
  const scores = <AbilityPoints value={abilities} onChange={(to) => set({ abilities: to })} />;
  const steps = [
    { name: "Who", content: who },
    { name: "Abilities", content: scores, whyNot: whyNotAbilities(abilities, limits) },
    { name: "Life", content: years, whyNot: whyNotLife(life, limits.oldest) },
    { name: "Outfit", content: outfit, whyNot: taught.whyNot ?? short },
  ];
  return <Steps steps={steps} at={draft.step} onStep={(step) => set({ step })} onFinish={finish} />;
}
