import { capitalise } from "../../../../../src/kit/phrase.ts";
import { Choice, Picks, Text } from "../../../../../src/kit/ui/fields.tsx";
import { signed } from "../../../../../src/kit/ui/numbers.ts";
import type { Design } from "../../../magic/spell.ts";
import { materialStrengths, similarities } from "../../../rules/spell-level.ts";
import type { Editing } from "./draft.ts";

type Material = NonNullable<Design["material"]>;

const kinds = [
  { value: "I", label: "Words" },
  { value: "G", label: "Gestures" },
  { value: "M", label: "Materials" },
];

const componentsFrom = (picked: readonly string[]) =>
  kinds.map(({ value }) => (picked.includes(value) ? value : "")).join("") as Design["components"];

const withChange = (words: string, levels: number) => (levels === 0 ? words : `${signed(levels)}: ${words}`);

const likenesses = Object.entries(similarities).map(([value, levels]) => ({
  value: value as Material["similarity"],
  label: withChange(capitalise(value), levels),
}));

const strengths = materialStrengths.map(([words, levels]) => ({
  value: String(levels),
  label: withChange(words, levels),
}));

export function Components({ design: { components, material }, set }: Editing) {
  const rename = (name: string) =>
    set({ material: name.trim() === "" ? undefined : { similarity: "fair", strength: 0, ...material, name } });
  return (
    <>
      <Picks
        label="It needs"
        options={kinds}
        value={Array.from(components)}
        onChange={(picked) => set({ components: componentsFrom(picked) })}
      />
      {components.includes("M") && (
        <Text
          label="A special material"
          placeholder="None"
          hint="It can lower the level. Each casting drains one, and so does each month of research."
          maxLength={80}
          value={material?.name ?? ""}
          onChange={rename}
        />
      )}
      {material && (
        <div className="grid">
          <Choice
            label="Its likeness to the spell"
            options={likenesses}
            value={material.similarity}
            onChange={(similarity) => set({ material: { ...material, similarity } })}
          />
          <Choice
            label="Its strength"
            options={strengths}
            value={String(material.strength)}
            onChange={(strength) => set({ material: { ...material, strength: Number(strength) } })}
          />
        </div>
      )}
    </>
  );
}
