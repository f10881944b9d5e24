import type { Character, Newcomer } from "../kernel/character.ts";
import { listed, sameName } from "../kernel/phrase.ts";
import { refuse } from "../kernel/refusal.ts";
import type { Decision } from "./decision.ts";

const MOST_IN_SCENE = 200;

type Standing = Pick<Character, "name" | "side" | "hidden" | "band">;

function enter(decision: Decision, newcomer: Newcomer, standing: Standing): Character {
  const character: Character = {
    id: decision.newId(),
    ...standing,
    calling: newcomer.calling,
    notes: newcomer.notes,
    scene: decision.state.play.scene,
    belongings: newcomer.belongings.map((belonging) => ({ ...belonging, id: decision.newId() })),
    conditions: [],
    sheet: newcomer.sheet,
  };
  decision.record({ type: "character-entered", character });
  return character;
}

const everyone = (decision: Decision) => Object.values(decision.state.play.characters);

/** A player's newcomer is theirs to play. The Storyteller's waits to be given to someone. */
export function joinParty(decision: Decision, newcomer: Newcomer): void {
  const { name } = newcomer;
  const { seat, rules, state } = decision;
  const party = everyone(decision).filter(({ side }) => side === "party");
  const own = party.find((each) => state.table.casting[each.id]?.player === seat.id && !rules.game.glance(each).dead);
  if (own) refuse("one-character", `You already play ${own.name}; the Storyteller can give you a second character.`);
  if (party.some((each) => sameName(each.name, name))) refuse("taken", `${name} is already in the party.`);

  const { id } = enter(decision, newcomer, { name, side: "party", hidden: false });
  if (seat.role === "player") decision.record({ type: "cast", character: id, casting: { player: seat.id } });
  decision.tell({ style: "notice", icon: "person", title: `${name} joins the party` });
}

export function bringFoes(decision: Decision, newcomer: Newcomer, seen: number, hidden: number): void {
  if (seen + hidden === 0) refuse("invalid", "Bring in at least one.");
  const present = everyone(decision).filter(({ scene }) => scene === decision.state.play.scene);
  if (present.length + seen + hidden > MOST_IN_SCENE) {
    refuse("limit", `A scene holds at most ${MOST_IN_SCENE} characters.`);
  }
  const band = newcomer.name;
  const bring = (count: number, standing: () => Standing) =>
    Array.from({ length: count }, () => enter(decision, newcomer, standing()).name);
  const inSight = bring(seen, () => ({ name: numbered(decision, band, seen === 1), side: "foe", hidden: false }));
  const lurking = bring(hidden, () => ({ name: lettered(decision, band), side: "foe", hidden: true, band }));

  const notice = { style: "notice", icon: "person" } as const;
  if (seen > 0) decision.tell({ ...notice, title: `${listed(inSight)} ${seen === 1 ? "appears" : "appear"}` });
  if (hidden > 0) decision.tell({ ...notice, audience: "storyteller", title: `In hiding: ${listed(lurking)}` });
}

/** Foes are numbered as the party sees them, so that no gap in the numbers gives a hidden one away. */
export function numbered(decision: Decision, band: string, alone: boolean): string {
  const numbers = everyone(decision)
    .filter(
      ({ name, band: waiting, scene }) => !waiting && scene === decision.state.play.scene && name.startsWith(band),
    )
    .map(({ name }) => (name === band ? 1 : Number(name.slice(band.length))))
    .filter(Number.isInteger);
  return alone && numbers.length === 0 ? band : `${band} ${Math.max(0, ...numbers) + 1}`;
}

function lettered(decision: Decision, band: string): string {
  const taken = new Set(everyone(decision).map(({ name }) => name));
  for (let index = 0; ; index++) {
    const name = `${band} ${String.fromCharCode(65 + (index % 26)).repeat(1 + Math.floor(index / 26))}`;
    if (!taken.has(name)) return name;
  }
}
