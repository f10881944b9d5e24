import { Plus, X } from "lucide-react";
import { classes } from "../../../../src/kit/ui/classes.ts";
import { LongText, Text } from "../../../../src/kit/ui/fields.tsx";
import { wholeFrom } from "../../../../src/kit/ui/numbers.ts";
import { useLibrary } from "../../../../src/kit/ui/table/fetched.ts";
import type { Content, ObstaclePlan } from "../../content-schema.ts";
import { difficultyOf } from "../../rules/actions.ts";
import { figure } from "../describe.ts";
import { attributeOptions, fieldsOf, skillNames, wholeIfAny } from "../fields.tsx";
import styles from "./plan-fields.module.css";

const blankApproach = { trait: "", level: "1", rank: "", equipment: "" };

export const blankPlan = {
  name: "",
  text: "",
  approaches: [blankApproach],
  experience: "",
  success: "",
  failure: "",
  damage: "",
  ticks: "",
  tooLate: "",
};

type Typed = typeof blankPlan;

const box = (value?: number) => (value ? String(value) : "");

export const typedPlan = (plan: ObstaclePlan): Typed => ({
  ...plan,
  approaches: plan.approaches.map(({ trait, level, rank, equipment }) => ({
    trait,
    level: String(level),
    rank: String(rank),
    equipment: box(equipment),
  })),
  experience: box(plan.experience),
  damage: box(plan.damage),
  ticks: box(plan.ticks),
});

const approachFrom = ({ trait, level, rank, equipment }: typeof blankApproach) => ({
  trait,
  level: wholeFrom(level, "An approach’s level"),
  rank: wholeFrom(rank, "An approach’s rank"),
  equipment: wholeIfAny(equipment, "An approach’s equipment") ?? 0,
});

export const planFrom = (typed: Typed): ObstaclePlan => ({
  ...typed,
  approaches: typed.approaches.filter(({ trait, rank }) => (trait + rank).trim() !== "").map(approachFrom),
  experience: wholeIfAny(typed.experience, "Experience") ?? 0,
  damage: wholeIfAny(typed.damage, "Trap damage") ?? 0,
  ticks: wholeIfAny(typed.ticks, "The timer"),
});

function difficultySoFar(approach: typeof blankApproach): string {
  try {
    return `: difficulty ${figure(difficultyOf(approachFrom(approach)).total)}`;
  } catch {
    return "";
  }
}

export function PlanFields({ typed, onChange }: { typed: Typed; onChange: (typed: Typed) => void }) {
  const { value: library } = useLibrary<Content>();
  const set = (fields: Partial<Typed>) => onChange({ ...typed, ...fields });
  const field = fieldsOf(typed, set);
  const { approaches } = typed;
  const traits = [...attributeOptions.map(({ label }) => label), ...(library ? skillNames(library) : [])];
  const timed = typed.ticks.trim() !== "";
  return (
    <>
      <Text label="Name" required maxLength={80} {...field("name")} />
      <LongText
        label="What the players see"
        hint="All that follows is secret until it happens."
        rows={2}
        {...field("text")}
      />
      {approaches.map((approach, index) => {
        const part = fieldsOf(approach, (fields) =>
          set({ approaches: approaches.with(index, { ...approach, ...fields }) }),
        );
        return (
          <div
            key={index}
            className={classes("box", styles.approach)}
            data-secret
            role="group"
            aria-label={`Approach ${index + 1}`}
          >
            <div className="spread">
              <b>
                Approach {index + 1}
                {difficultySoFar(approach)}
              </b>
              <button
                type="button"
                className="icon"
                aria-label={`Remove approach ${index + 1}`}
                onClick={() => set({ approaches: approaches.toSpliced(index, 1) })}
              >
                <X />
              </button>
            </div>
            <Text label="Attribute or skill" suggestions={traits} {...part("trait")} />
            <Text label="Level" inputMode="numeric" {...part("level")} />
            <Text label="Rank" inputMode="numeric" {...part("rank")} />
            <Text label="Equipment" placeholder="0" {...part("equipment")} />
          </div>
        );
      })}
      <button type="button" className="quiet" onClick={() => set({ approaches: [...approaches, blankApproach] })}>
        <Plus /> Add an approach
      </button>
      <div className="grid">
        <Text label="Experience" inputMode="numeric" placeholder="0" {...field("experience")} />
        <Text
          label="Trap damage"
          hint={timed ? "When time runs out." : "At each failure."}
          inputMode="numeric"
          placeholder="0"
          {...field("damage")}
        />
        <Text
          label="Timer"
          hint="Failures until it is too late."
          inputMode="numeric"
          placeholder="None"
          {...field("ticks")}
        />
      </div>
      <div className="gallery">
        <LongText label="On success" rows={2} {...field("success")} />
        <LongText label="On failure" rows={2} {...field("failure")} />
        {timed && <LongText label="When it is too late" rows={2} {...field("tooLate")} />}
      </div>
    </>
  );
}
