import { dateText } from "../../../src/kit/calendar.ts";
import { type AtTable, useTable } from "../../../src/kit/ui/table/context.ts";
import { useLibrary, useOffstage } from "../../../src/kit/ui/table/fetched.ts";
import type { CharacterView } from "../../../src/kit/view.ts";
import type { Content } from "../content-schema.ts";
import { barredFrom } from "../rules/hindrances.ts";
import { optionsOf } from "../settings.ts";
import type { AnaamsView, CasterView } from "../view.ts";
import { waitText } from "./words.ts";

/** A character, with their side of Anaams. */
export interface CasterAtTable {
  readonly character: CharacterView;
  readonly caster: CasterView;
}

export const anaamsOf = ({ view }: AtTable) => view.modules.anaams as AnaamsView;

export const useAnaams = () => anaamsOf(useTable());

export const optionsAt = ({ view }: AtTable) =>
  optionsOf(Object.fromEntries(view.campaign.table.settings.map(({ key, value }) => [key, value])));

export const useOptions = () => optionsAt(useTable());

const nothing: Content = { schools: [], lands: [], rituals: [] };

/** Empty until it has loaded. */
export const useContent = (): Content => useLibrary<Content>().value ?? nothing;

/** The casters in the scene whose sheets this seat may read. */
export function castersAt(table: AtTable): CasterAtTable[] {
  const { casters } = anaamsOf(table);
  return table.characters.flatMap((character) => {
    const caster = casters[character.id];
    return caster ? [{ character, caster }] : [];
  });
}

export const useCasters = () => castersAt(useTable());

/** Whether this seat is the one that is asked. The Storyteller is, for those with no player at hand. */
export function answersFor({ view, storyteller }: AtTable, character?: CharacterView): boolean {
  if (!character?.played) return false;
  return !storyteller || (view.seats[character.borrower ?? character.player ?? ""]?.away ?? true);
}

export function useAnswersFor(): (character?: CharacterView) => boolean {
  const table = useTable();
  return (character) => answersFor(table, character);
}

const useEveryone = () => [...Object.values(useTable().view.characters), ...(useOffstage() ?? [])];

export function useNames(): (id: string) => string {
  const everyone = useEveryone();
  return (id) => everyone.find((each) => each.id === id)?.name ?? "someone";
}

/** Everyone in sight in a character's scene, which need not be the one on screen. */
export function useCompany(id: string) {
  const everyone = useEveryone();
  const scene = everyone.find((each) => each.id === id)?.scene;
  return everyone.filter((each) => each.scene === scene);
}

/** `in 58 days, on 29 May 1412` */
export function useWhen(): (time: number) => string {
  const { now, table } = useTable().view.campaign;
  return (time) => `in ${waitText(time - now.time)}, on ${dateText(time, table.months)}`;
}

/** What keeps a character from any new magic. */
export function whyNotCast(table: AtTable, character: CharacterView): string | undefined {
  const { id, name, down, scene } = character;
  const { land, duel, matters } = anaamsOf(table);
  if (down) return `${name} is down.`;
  const senseless = barredFrom("spell", character);
  if (senseless) return `${name} is ${senseless}.`;
  if (scene !== table.scene.id) return `${name} is in another scene.`;
  if (land.noCasting) return "Nothing can be cast in this place.";
  if (duel && [duel.attacker, duel.defender].includes(id)) return "The duel is fought at the end of the story.";
  const hanging = matters.some(({ kind, character }) => kind === "mishap" && character === id);
  return hanging ? "A mishap must first be countered or borne, at the end of the story." : undefined;
}
