import { sameName } from "../../../../src/kit/phrase.ts";
import type { Refusal } from "../../../../src/kit/refusal.ts";
import { whyNoOwnMagic } from "../../../../src/kit/settings.ts";
import type { Part } from "../../../../src/kit/tally.ts";
import { DAY } from "../../../../src/kit/time.ts";
import { EACH_HOLY_MARK, timesOfPowerOn } from "../../rules/power.ts";
import type { World } from "../../types.ts";
import type { Spell } from "../spell.ts";
import type { Place } from "../types.ts";

/** Something about the time or the place that helps a spell: any spell, those of one essence, or one god's prayers. */
interface Influence {
  readonly label: string;
  readonly value: number;
  readonly essence?: string;
  readonly deity?: string;
}

/** What anyone standing in a scene can feel. */
export interface Surroundings {
  readonly influences: readonly Influence[];
  readonly mana: Place["mana"];
  /** Why nothing can be cast anywhere. */
  readonly ban?: Refusal;
}

export function surroundingsOf({ state, time, settings }: World, scene: string): Surroundings {
  const { bonus = 0, essence, holy, mana = "usual" } = state.places[scene] ?? {};
  const today = [...timesOfPowerOn(time), ...state.times.filter(({ day }) => day === time - (time % DAY))];
  const influences = [
    ...today.map(({ name, bonus }) => ({ label: name, value: bonus })),
    ...(bonus === 0 ? [] : [{ label: "Place of power", value: bonus, essence }]),
    ...(holy?.marks.map((label) => ({ label, value: EACH_HOLY_MARK, deity: holy.deity })) ?? []),
  ];
  return { influences, mana, ban: whyNoOwnMagic(settings) };
}

export const influencesOn = ({ influences }: Surroundings, { essences }: Pick<Spell, "essences">, god = ""): Part[] =>
  influences
    .filter(({ essence }) => essence === undefined || essences.some((each) => sameName(each, essence)))
    .filter(({ deity }) => deity === undefined || sameName(deity, god))
    .map(({ label, value }) => ({ label, value }));
