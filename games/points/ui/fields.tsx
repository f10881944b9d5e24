import { optionsCapitalised, Text } from "../../../src/kit/ui/fields.tsx";
import { wholeFrom } from "../../../src/kit/ui/numbers.ts";
import { unlearned } from "../character/ranks.ts";
import type { Content } from "../content-schema.ts";
import { attributes } from "../rules/attributes.ts";

export const attributeOptions = optionsCapitalised(attributes);

export const skillNames = ({ skills, spells }: Content): string[] =>
  [...skills, ...spells].map(({ name }) => name).sort();

/** The library's skills and spells with no rank yet, in alphabetical order. */
export const learnable = (library: Content, withSpells: boolean) =>
  skillNames(withSpells ? library : { ...library, spells: [] }).flatMap((name) => unlearned(library, name) ?? []);

export const wholeIfAny = (typed: string, what: string): number | undefined =>
  typed.trim() === "" ? undefined : wholeFrom(typed, what);

/** Wires the text fields of a form that is held in one object. */
export const fieldsOf =
  <Key extends string>(typed: Readonly<Record<Key, unknown>>, set: (fields: Partial<Record<Key, never>>) => void) =>
  (key: Key) => ({
    value: String(typed[key]),
    onChange: (value: string) => set({ [key]: value } as Partial<Record<Key, never>>),
  });

interface SpecialismProps {
  readonly library: Content;
  readonly skill: string;
  readonly value: string;
  readonly onChange: (value: string) => void;
}

export const specialismsOf = ({ skills }: Content, skill: string): readonly string[] =>
  skills.find(({ name }) => name === skill)?.specialisms ?? [];

/** Shows only for a skill that is learned once for each specialism. */
export function Specialism({ library, skill, ...field }: SpecialismProps) {
  const suggestions = specialismsOf(library, skill);
  if (suggestions.length === 0) return null;
  return (
    <Text
      label={`Specialism of ${skill}`}
      placeholder={`Such as ${suggestions[0] ?? ""}`}
      required
      maxLength={80}
      suggestions={suggestions}
      {...field}
    />
  );
}
