import { X } from "lucide-react";
import { listed, named } from "../../../../../src/kit/phrase.ts";
import { Choice, optionsNamed } from "../../../../../src/kit/ui/fields.tsx";
import { Slider } from "../../../../../src/kit/ui/slider.tsx";
import { scaled } from "../../../magic/casting/scaling.ts";
import type { BaseEffect } from "../../../magic/spell.ts";
import { whichOf } from "../../../magic/study/forge.ts";
import { Finder } from "../finder.tsx";
import { effectText } from "../words.ts";
import { choicesFor, type Editing, type Part } from "./draft.ts";

const MOST_EFFECTS = 5;

const powers = [1, 1.5, 2, 3, 4, 5, 6, 8, 10];

function powerText({ does }: BaseEffect, power: number): string {
  const effect = scaled(does, power);
  if (effect.kind === "protect") return `a ward of level ${effect.level}`;
  // Where the rules have no number to raise, the Storyteller judges what more power does.
  return effect === does ? `× ${power}` : effectText(effect);
}

/** The effects that are in the spell, each with its power, and a search for more. */
export function Effects({ design: { parts }, library, set, offered }: Editing & { offered: readonly BaseEffect[] }) {
  const edit = (index: number, change: Partial<Part>) =>
    set({ parts: parts.map((part, at) => (at === index ? { ...part, ...change } : part)) });

  function add({ name }: BaseEffect) {
    // The first effect is what the measures start from.
    const measures = parts.length === 0 && { range: undefined, duration: undefined, resistible: undefined, area: 1 };
    set({ ...measures, parts: [...parts, { effect: name, power: 1 }] });
  }
  return (
    <>
      {parts.map(({ effect, power, which }, index) => {
        const base = named(library.effects, effect);
        if (!base) return null;
        const wanted = whichOf(base);
        return (
          <section key={index} className="box stack tight" aria-label={effect}>
            <div className="spread">
              <p>
                <b>{effect}</b>
                <small className="block">
                  Level {base.level} {listed(base.branches)}. {base.text}
                </small>
              </p>
              <button
                type="button"
                className="icon"
                aria-label={`Remove ${effect}`}
                onClick={() => set({ parts: parts.toSpliced(index, 1) })}
              >
                <X />
              </button>
            </div>
            {wanted && (
              <Choice
                label={`Which ${wanted}`}
                options={[{ value: "", label: "Choose…" }, ...optionsNamed(choicesFor(library, base))]}
                value={which ?? ""}
                onChange={(chosen) => edit(index, { which: chosen || undefined })}
              />
            )}
            <Slider
              label="Power"
              stops={powers}
              value={power}
              textOf={(each) => powerText(base, each)}
              onChange={(moved) => edit(index, { power: moved })}
            />
          </section>
        );
      })}
      {parts.length < MOST_EFFECTS && (
        <Finder
          label={parts.length === 0 ? "Find an effect" : "Add another effect"}
          browse={parts.length === 0}
          entries={offered}
          onPick={add}
        />
      )}
    </>
  );
}
