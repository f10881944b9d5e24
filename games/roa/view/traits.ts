import type { Viewer } from "../../../src/kit/audience.ts";
import type { GearTraits } from "../content-schema.ts";
import type { BonusTarget } from "../magic/effect.ts";
import { usesIn } from "../magic/items/stores.ts";
import type { Spell } from "../magic/spell.ts";
import { hasFinished } from "../magic/study/books.ts";
import type { Book, MagicTraits, Power, Store } from "../magic/types.ts";
import { miscastText } from "../rules/casting.ts";
import type { Traits } from "../sheet.ts";

export type PowerView = {
  readonly id: string;
  readonly name: string;
  readonly known: boolean;
  readonly flaw?: string;
} & (
  | {
      readonly kind: "always-on";
      readonly to: BonusTarget;
      readonly value: number;
      readonly which?: string;
      readonly switch?: "on" | "off";
    }
  | {
      readonly kind: "on-command";
      readonly spell: Spell;
      readonly word?: string;
      /** Missing for one that never runs out. */
      readonly uses?: number;
      readonly rechargeable: boolean;
      /** The days in which one use comes back. */
      readonly replenishDays?: number;
      readonly regenerates?: Store["regenerates"];
    }
);

export interface BookView extends Pick<Book, "kind" | "magic" | "branches" | "exposed" | "examined"> {
  /** Those who have read it to the end. */
  readonly finished: readonly string[];
  /** For the Storyteller. */
  readonly truth?: Pick<Book, "experience" | "fake" | "trap">;
}

export interface TraitsView
  extends GearTraits, Pick<MagicTraits, "wards" | "onlyFor" | "returns" | "ruined" | "consumed" | "manaDead"> {
  readonly powers: readonly PowerView[];
  readonly book?: BookView;
}

function powerView(power: Power, { stores = [] }: MagicTraits, { storyteller }: Viewer, held: boolean): PowerView {
  const { id, name, known, distortion } = power;
  const flaw = [power.flaw, distortion && miscastText(distortion)].filter(Boolean).join(" ");
  const common = { id, name, known, flaw: storyteller && flaw ? flaw : undefined };
  if (power.kind === "always-on")
    return { ...common, kind: power.kind, to: power.to, value: power.value, which: power.which, switch: power.switch };
  const store = stores.find((each) => each.id === power.store);
  return {
    ...common,
    kind: power.kind,
    spell: power.spell,
    word: held ? power.word : undefined,
    uses: store && usesIn(store, power.spell),
    rechargeable: store?.rechargeable ?? false,
    replenishDays: store?.replenish?.days,
    regenerates: store?.regenerates,
  };
}

export function traitsView(traits: Traits, viewer: Viewer, held: boolean): TraitsView {
  const { weapon, armor, shield, powers = [], book, wards, onlyFor, ruined, consumed, manaDead } = traits;
  const { storyteller } = viewer;
  const own = (id: string) => storyteller || viewer.characters.includes(id);
  return {
    weapon,
    armor,
    shield,
    consumed,
    manaDead,
    powers: powers.filter(({ known }) => known || storyteller).map((power) => powerView(power, traits, viewer, held)),
    book: book && {
      kind: book.kind,
      magic: book.magic,
      branches: book.branches,
      exposed: book.exposed,
      examined: book.examined.filter(own),
      finished: Object.keys(book.read).filter((id) => own(id) && hasFinished(book, id)),
      truth: storyteller ? { experience: book.experience, fake: book.fake, trap: book.trap } : undefined,
    },
    ...(storyteller && { wards, onlyFor, ruined, returns: traits.returns }),
  };
}
