import type { Consequence, Deed, Place } from "../documents/adventures/format.ts";
import type { Trial } from "../kit/adventuring.ts";
import type { Denizen, Hazard, SiteKind, TroubleKind, Way } from "../kit/realm/lore.ts";
import type { Holding, Site } from "./county.ts";
import type { Makings } from "./people.ts";
import { type Slots, theFoes } from "./voice.ts";

// A site is written out as an ordinary adventure, so it is played, read and edited as any other is.

/** The marks by which the realm learns what the party has done in a site. */
export const siteMarks = {
  reached: "The heart is reached",
  cleared: "The place is cleared",
  mended: "The trouble is mended",
  secret: "The secret ways",
  news: "News is found",
};

export interface SiteOrder {
  readonly game: string;
  readonly site: Site;
  readonly kind: SiteKind;
  readonly holding: Holding;
  readonly trouble?: TroubleKind;
  /** The game's ways to try a knack, the best first. */
  readonly triesFor: (knack: string) => readonly Trial[];
  /** What noticing a trap or a secret door takes. */
  readonly noticing?: Trial;
  readonly obstacles?: readonly (Hazard & { readonly difficulties: readonly number[] })[];
}

export type Writing = Makings & SiteOrder;

/** One deed for each way of trying. They share a label, so players are offered the first that one of them can use. */
export function deedsFor(
  { voice, triesFor }: Writing,
  way: Way,
  then: Consequence[],
  more: Partial<Deed> = {},
  slots: Slots = {},
): Deed[] {
  const { label, knack, minutes, costs, harm } = way;
  const tries = knack === undefined ? [{}] : triesFor(knack);
  if (tries.length === 0) return [];
  const [say, fail] = [voice.must(way.say, slots), voice.must(way.fail, slots)];
  const otherwise = [...(fail || harm ? [{ say: fail || undefined, harm }] : []), ...(more.otherwise ?? [])];
  return tries.map((trial) => ({ label, minutes, costs, say, ...trial, ...more, then, otherwise }));
}

/** Fighting, talking and creeping, each of which opens the ways on. */
export function facing(writing: Writing, denizen: Denizen, name: string, isHeart: boolean): Deed[] {
  const passed = `${name} is passed`;
  const slots = { foes: theFoes(denizen.name, denizen.band), want: writing.holding.want };
  const opened = [passed, ...(isHeart ? [siteMarks.reached] : [])];
  const emptied = [...opened, `${name} is empty`, ...(isHeart ? [siteMarks.cleared] : [])];
  const fight: Consequence[] = [{ rouse: true }, { set: emptied, loot: true }];
  const way = (label: string, knack: string, topic: string, won = "won"): Way => ({
    label,
    knack,
    say: [...writing.voice.linesOf(`${topic}.${won}`)],
    fail: [...writing.voice.linesOf(`${topic}.lost`)],
  });
  const once = { unless: [passed], together: true, otherwise: fight };
  const peace = denizen.talks
    ? deedsFor(
        writing,
        way(
          isHeart ? "Talk them into leaving" : "Talk to them",
          isHeart ? "threaten" : "talk",
          "parley",
          isHeart ? "gone" : "won",
        ),
        [isHeart ? { rout: true, set: emptied, loot: true } : { set: [passed, siteMarks.secret] }],
        once,
        slots,
      )
    : deedsFor(
        writing,
        way(
          denizen.role === "dead" ? "Bid them rest" : "Drive them off",
          denizen.role === "dead" ? "holy" : "beasts",
          "scare",
        ),
        [{ rout: true, set: emptied, loot: true }],
        once,
        slots,
      );
  return [
    { label: "Attack", unless: [`${name} is empty`], together: true, repeat: true, then: fight },
    ...(denizen.danger < 4 || denizen.talks ? peace : []),
    ...deedsFor(
      writing,
      way(isHeart ? "Steal what they have" : "Slip past", "sneak", "sneak"),
      [{ set: opened, loot: isHeart }],
      once,
      slots,
    ),
  ];
}

export function doorFor(
  writing: Writing,
  hazard: Hazard & { difficulties?: readonly number[] },
  name: string,
): NonNullable<Place["obstacles"]>[number] {
  const ways = hazard.ways.flatMap((way, at) => {
    const difficulty = hazard.difficulties?.[at];
    return deedsFor(
      difficulty === undefined ? writing : { ...writing, triesFor: (roll) => [{ roll, difficulty }] },
      way,
      [],
    );
  });
  const isSure = hazard.ways.some(({ knack, costs }) => knack === undefined && !costs);
  return {
    name,
    ways: [...ways, ...(isSure ? [] : [{ label: "Keep at it (two hours)", minutes: 120, together: true }])].slice(
      0,
      50,
    ),
  };
}
