import { nameOf, whoKnowsSheet, whoSees } from "../../../../src/kit/character.ts";
import { commandsOn } from "../../../../src/kit/command.ts";
import * as field from "../../../../src/kit/fields.ts";
import type { Keyed } from "../../../../src/kit/keyed.ts";
import type { Round } from "../../../../src/kit/module.ts";
import { phrase } from "../../../../src/kit/phrase.ts";
import { refuse } from "../../../../src/kit/refusal.ts";
import { tally } from "../../../../src/kit/tally.ts";
import type { Host, Turn } from "../../../../src/kit/turn.ts";
import type { CharacterIn, World } from "../../../../src/kit/world.ts";

export interface Sheet {
  readonly might: number;
  readonly wind: number;
}

export interface Bout {
  readonly round: number;
  readonly shoved: readonly string[];
}

export interface Types {
  /** By scene. */
  readonly state: Keyed<Bout>;
  readonly event: { readonly scene: string; readonly bout?: Bout };
  readonly action: never;
  readonly sheet: Sheet;
  readonly change: { readonly wind: number };
  readonly traits: object;
  readonly content: object;
}

export const FULL_WIND = 2;

const standing = ({ characters, scene }: World<Types>, side: string) =>
  Object.values(characters).filter((each) => each.scene === scene && each.side === side && each.sheet.wind > 0);

export function host(turn: Turn<Types>): Host {
  function wind(id: string, by: number) {
    const character = turn.seen(id);
    const left = Math.min(Math.max(character.sheet.wind + by, 0), FULL_WIND);
    turn.change(id, { wind: left });
    return left > 0 ? [] : [{ text: phrase`${nameOf(character)} is winded.`, audience: whoSees(character) }];
  }
  return { harm: (id, amount) => wind(id, -amount), heal: wind, kill: (id) => wind(id, -FULL_WIND) };
}

function shove(turn: Turn<Types>, shover: CharacterIn<Types>): void {
  const [target] = standing(turn.world, shover.side === "party" ? "foe" : "party");
  if (!target) return;
  const rolled = turn.roll({ purpose: "A shove", notation: "1d6", audience: whoSees(shover) });
  const needed = tally([{ label: "Might", value: shover.sheet.might }]);
  const success = rolled.total <= needed.total;
  turn.tell({
    icon: "melee",
    title: phrase`${nameOf(shover)} ${success ? "shoves" : "misses"} ${nameOf(target)}`,
    rolls: [{ who: nameOf(shover), rolled, needed, neededAudience: whoKnowsSheet(shover) }],
    notes: success ? turn.host.harm(target.id, 1) : [],
    rule: "shoving",
  });
}

export function round(world: World<Types>): Round | undefined {
  const bout = world.state[world.scene];
  const party = standing(world, "party").map(({ id }) => id);
  return bout && { number: bout.round, yetToAct: party.filter((id) => !bout.shoved.includes(id)) };
}

export function endRound(turn: Turn<Types>): void {
  for (const foe of standing(turn.world, "foe")) shove(turn, foe);
  const { scene, state } = turn.world;
  const over = ["party", "foe"].some((side) => standing(turn.world, side).length === 0);
  turn.record({ scene, bout: over ? undefined : { round: (state[scene]?.round ?? 0) + 1, shoved: [] } });
  if (over) turn.tell({ style: "heading", title: "The bout is over" });
}

const command = commandsOn<Turn<Types>>();

export const commands = [
  command({
    type: "tussle.enter",
    summary: "Brings in a wrestler: one of the party, or a foe if the Storyteller sends it.",
    by: "player",
    fields: { name: field.name, might: field.whole(1, 5) },
    decide({ name, might }, turn) {
      const wrestler = { name, calling: "Wrestler", notes: "", belongings: [], sheet: { might, wind: FULL_WIND } };
      if (turn.actor.storyteller) turn.bringIn(wrestler, { count: 1, hidden: 0, side: "foe" });
      else turn.joinParty(wrestler);
    },
  }),
  command({
    type: "tussle.begin",
    summary: "Begins a bout.",
    by: "storyteller",
    fields: {},
    decide(_, turn) {
      if (round(turn.world)) refuse("in-fight", "A bout is going on.");
      turn.record({ scene: turn.world.scene, bout: { round: 1, shoved: [] } });
      turn.tell({ style: "heading", title: "A bout begins" });
    },
  }),
  command({
    type: "tussle.shove",
    summary: "Shoves the first foe. The foes answer once the whole party has.",
    by: "player",
    fields: { character: field.id },
    decide({ character }, turn) {
      const shover = turn.able(character, "body");
      const { scene, state } = turn.world;
      const bout = state[scene] ?? refuse("no-fight", "No bout is going on.");
      if (bout.shoved.includes(character)) refuse("acted", `${shover.name} has shoved already.`);
      turn.record({ scene, bout: { ...bout, shoved: [...bout.shoved, character] } });
      shove(turn, shover);
      if (round(turn.world)?.yetToAct.length === 0) endRound(turn);
    },
  }),
];
