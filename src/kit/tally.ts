import { sumBy } from "./arithmetic.ts";
import { type Audience, knows, type Viewer } from "./audience.ts";

export interface Part {
  readonly label: string;
  readonly value: number;
  readonly audience?: Audience;
  /** The open roll that it is the total of. */
  readonly source?: string;
}

/** A number with its working. */
export interface Tally {
  readonly parts: readonly Part[];
  readonly total: number;
}

/** A tally as one viewer knows it. Its total is that of the parts shown. */
export interface TallyView {
  readonly parts: readonly {
    readonly label: string;
    readonly value: number;
    readonly secret?: true;
    readonly source?: string;
  }[];
  readonly total: number;
}

const sum = (parts: readonly Part[]) => sumBy(parts, (part) => part.value);

/** The first part is the base. Later parts of 0 explain nothing and are left out. */
export function tally(parts: readonly Part[]): Tally {
  return { parts: parts.filter((part, index) => index === 0 || part.value !== 0), total: sum(parts) };
}

export const plus = (base: Tally, ...parts: readonly Part[]): Tally =>
  parts.every(({ value }) => value === 0) && base.parts.length > 0 ? base : tally(base.parts.concat(parts));

export function tallyFor(viewer: Viewer, { parts }: Tally): TallyView {
  const known = parts.filter((part) => knows(viewer, part.audience));
  return {
    parts: known.map(({ label, value, audience = "everyone", source }) =>
      audience === "everyone" ? { label, value, ...(source && { source }) } : { label, value, secret: true },
    ),
    total: sum(known),
  };
}

/** `Sword 7 + Strength 3 − Armor 4` */
export const spellOut = ({ parts }: TallyView): string =>
  parts
    .map(({ label, value }, index) => `${value < 0 ? "− " : index > 0 ? "+ " : ""}${label} ${Math.abs(value)}`)
    .join(" ");
