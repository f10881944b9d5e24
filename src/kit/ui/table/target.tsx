import type { CharacterView } from "../../view.ts";
import { Choice, optionsFrom } from "../fields.tsx";

/** Harm is aimed unasked only at an enemy. A bystander may well be a friend. */
export const areEnemies = (one: Pick<CharacterView, "side">, other: Pick<CharacterView, "side">): boolean =>
  one.side !== other.side && one.side !== "bystander" && other.side !== "bystander";

interface Props {
  readonly label: string;
  readonly among: readonly CharacterView[];
  readonly value: string | undefined;
  readonly onChange: (character: string) => void;
}

/** Whom something is done to, which may be nobody yet. */
export const Target = ({ label, among, value = "", onChange }: Props) => (
  <Choice
    label={label}
    options={[...(value === "" ? [{ value, label: "Choose…" }] : []), ...optionsFrom(among)]}
    value={value}
    onChange={onChange}
  />
);
