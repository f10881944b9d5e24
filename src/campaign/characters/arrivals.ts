import { yearsBefore } from "../../kit/calendar.ts";
import { castIn, everyoneIn } from "../../kit/cast.ts";
import type { Band, Character, Newcomer } from "../../kit/character.ts";
import { crowd } from "../../kit/headcount.ts";
import { listed, sameName } from "../../kit/phrase.ts";
import { refuse } from "../../kit/refusal.ts";
import type { Decision } from "../engine/decision.ts";
import { assignmentFor, sceneOf } from "../seats/seating.ts";
import type { Seat } from "../seats/state.ts";
import { needsApproval } from "../settings/settings.ts";
import type { Proposal } from "./state.ts";

export const MOST_IN_SCENE = 200;

type Standing = Pick<Character, "name" | "side" | "hidden" | "unnoticed" | "band" | "scene" | "lair">;

/** The character that a newcomer would be. */
export const characterFrom = (
  newcomer: Newcomer,
  standing: Standing,
  time: number,
  newId: () => string,
): Character => ({
  id: newId(),
  ...standing,
  calling: newcomer.calling,
  notes: newcomer.notes,
  notesPutAway: newcomer.secretNotes,
  born: newcomer.age === undefined ? undefined : yearsBefore(time, newcomer.age),
  belongings: newcomer.belongings.map((belonging) => ({ ...belonging, id: newId() })),
  purse: newcomer.purse ?? 0,
  conditions: [],
  sheet: newcomer.sheet,
});

function enter(decision: Decision, newcomer: Newcomer, standing: Standing): Character {
  const character = characterFrom(newcomer, standing, decision.state.play.time, () => decision.newId());
  decision.record({ type: "character-entered", character });
  return character;
}

const everyone = (decision: Decision) => everyoneIn(decision.state.play.characters);

function checkRoomFor(decision: Decision, name: string, seat: Seat): void {
  const { rules, state } = decision;
  const party = everyone(decision).filter(({ side }) => side === "party");
  const own = party.find(
    (each) => state.table.casting[each.id]?.player === seat.id && !each.follower && !rules.game.glance(each).dead,
  );
  if (own)
    refuse(
      "one-character",
      `${seat.name} already plays ${own.name}; the Storyteller can give a player a second character.`,
    );
  if (party.some((each) => sameName(each.name, name))) refuse("taken", `${name} is already in the party.`);
}

/** A player's newcomer is theirs to play, once approved. The Storyteller's waits to be given to someone. */
export function joinParty(decision: Decision, newcomer: Newcomer, portrait?: string): void {
  const { seat, state } = decision;
  if (seat.role === "storyteller" || !needsApproval(state.table))
    return admitToParty(decision, { newcomer, portrait }, seat);
  propose(decision, { newcomer, portrait });
}

export function propose(decision: Decision, proposal: Proposal): void {
  const [{ seat }, { newcomer, reply }] = [decision, proposal];
  checkRoomFor(decision, newcomer.name, seat);
  decision.record({ type: "proposed", seat: seat.id, proposal });
  decision.announce({
    icon: "person",
    audience: { seats: [seat.id] },
    title: `${seat.name} asks to play ${newcomer.name}`,
    notes: reply === undefined ? [] : [{ text: reply }],
  });
}

/** Where the seat is looking, unless a player would find only the dead there. */
function sceneToJoin(decision: Decision, seat: Seat): string {
  const { rules, state } = decision;
  const looking = sceneOf(state, seat);
  const wanted = state.play.scenes[looking]?.prepared ? state.play.scene : looking;
  if (seat.role === "storyteller") return wanted;
  const living = everyone(decision).flatMap((each) =>
    each.side === "party" && !rules.game.glance(each).dead ? [each.scene] : [],
  );
  return [wanted, state.play.scene, ...living].find((id) => living.includes(id)) ?? wanted;
}

export function admitToParty(decision: Decision, { newcomer, portrait }: Proposal, seat: Seat): void {
  const { name } = newcomer;
  const { table } = decision.state;
  checkRoomFor(decision, name, seat);
  const scene = sceneToJoin(decision, seat);
  const { id } = enter(decision, newcomer, { name, side: "party", hidden: false, scene });
  if (seat.role === "player") decision.record({ type: "cast", character: id, casting: { player: seat.id } });
  const { magic } = decision.rules;
  if (magic && newcomer.magic !== undefined) {
    const event = magic.characterFile.arrival(id, newcomer.magic, () => decision.newId());
    decision.record({ type: "in-module", module: magic.id, event });
  }
  if (portrait !== undefined) decision.record({ type: "portrayed", character: id, portrait });
  if (seat.id in table.proposals) decision.record({ type: "proposed", seat: seat.id });
  decision.scene = scene;
  const card = {
    style: "notice",
    icon: "person",
    title: `${name} joins the party`,
    notable: true,
    facts: [{ kind: "joined", name }],
  } as const;
  if (seat.role === "player") decision.announce(card);
  else decision.tell(card);
}

const namesOf = (some: readonly { name: string }[]) => listed(some.map(({ name }) => name));

const tellOfArrivals = (decision: Decision, some: readonly Pick<Character, "name" | "side">[]) =>
  decision.tell({
    style: "notice",
    icon: "person",
    title: `${crowd(some.map(({ name }) => name))} ${some.length === 1 ? "appears" : "appear"}`,
    facts: some.flatMap(({ name, side }) => (side === "bystander" ? [{ kind: "met", name }] : [])),
  });

/** On a map they are unnoticed until the party sees them there. */
export function bringIn(decision: Decision, newcomer: Newcomer, { count, hidden, side }: Band): void {
  if (hidden > count) refuse("invalid", `Only ${count} are coming, so ${hidden} cannot be hidden.`);
  const { scene } = decision;
  if (everyone(decision).filter((each) => each.scene === scene).length + count > MOST_IN_SCENE) {
    refuse("limit", `A scene holds at most ${MOST_IN_SCENE} characters.`);
  }
  const band = newcomer.name;
  const seen = count - hidden;
  const bring = (length: number, standing: () => Omit<Standing, "side" | "scene">) =>
    Array.from({ length }, () => enter(decision, newcomer, { ...standing(), side, scene }));
  const notice = { style: "notice", icon: "person" } as const;
  const unseen = () => ({ name: lettered(decision, band, count === 1 && hidden === 0), hidden: true, band });
  if (seen > 0 && scene in decision.state.play.maps) {
    const waiting = bring(seen, () => ({ ...unseen(), unnoticed: true }));
    const command = { type: "bring-on", characters: waiting.map(({ id }) => id) };
    decision.tell({
      ...notice,
      audience: "storyteller",
      title: `To be placed on the map, unnoticed: ${namesOf(waiting)}`,
      offers: decision.state.play.scenes[scene]?.prepared ? [] : [{ label: "Put them in sight of the party", command }],
    });
  } else if (seen > 0)
    tellOfArrivals(
      decision,
      bring(seen, () => ({ name: numbered(decision, band, seen === 1), hidden: false })),
    );
  const lurking = bring(hidden, unseen);
  if (hidden > 0) decision.tell({ ...notice, audience: "storyteller", title: `In hiding: ${namesOf(lurking)}` });
}

/** Puts foes in a scene, out of sight and with no word of it. On a map they wait to be noticed. */
export function lieInWait(
  decision: Decision,
  newcomer: Newcomer,
  count: number,
  where: Pick<Standing, "scene" | "lair">,
): Character[] {
  const { characters, maps } = decision.state.play;
  const band = newcomer.name;
  const unseen = {
    ...where,
    side: "foe",
    hidden: true,
    band,
    ...(where.scene in maps && { unnoticed: true }),
  } as const;
  const length = Math.min(count, MOST_IN_SCENE - castIn(characters, where.scene).length);
  return Array.from({ length }, () =>
    enter(decision, newcomer, { ...unseen, name: lettered(decision, band, count === 1) }),
  );
}

export function summon(decision: Decision, newcomer: Newcomer, master: Character | undefined, count: number): string[] {
  if (!master) return [];
  const { side, scene } = master;
  const room = MOST_IN_SCENE - everyone(decision).filter((each) => each.scene === scene).length;
  return Array.from({ length: Math.min(count, room) }, () => {
    const { id } = enter(decision, newcomer, {
      name: numbered(decision, newcomer.name, count === 1),
      side,
      scene,
      hidden: false,
    });
    decision.record({ type: "described", character: id, fields: { follower: true, master: master.id } });
    decision.record({ type: "cast", character: id, casting: assignmentFor(decision.state, master.id) });
    return id;
  });
}

/** Those who were put in a scene before it had a map are unnoticed too, when the party first comes. */
export function awaitNotice(decision: Decision, scene: string): void {
  for (const { id, name, hidden, side } of castIn(decision.state.play.characters, scene)) {
    if (hidden || side === "party") continue;
    const band = name.replace(/ \d+$/, "");
    decision.record({
      type: "hidden",
      character: id,
      unnoticed: { band, name: band === name ? name : lettered(decision, band) },
    });
  }
}

/** Several come into sight at once, and are told of together. */
export function revealAll(decision: Decision, some: readonly Character[]): void {
  const isAlone = ({ band }: Character) => some.filter((each) => each.band === band).length === 1;
  if (some.length > 0)
    tellOfArrivals(
      decision,
      some.map((each) => ({ name: reveal(decision, each.id, isAlone(each)), side: each.side })),
    );
}

export function reveal(decision: Decision, id: string, alone = true): string {
  const { name: lurking = "", band } = decision.state.play.characters[id] ?? {};
  const stillLettered = band !== undefined && /^( [A-Z]+)?$/.test(lurking.replace(band, ""));
  const name = stillLettered ? numbered(decision, band, alone) : lurking;
  decision.record({ type: "character-revealed", character: id, name });
  return name;
}

export function seeOffDismissed(decision: Decision): void {
  const busy = Object.values(decision.state.play.pending).flatMap(({ characters }) => characters);
  for (const { id, leaving } of everyone(decision)) {
    if (leaving && !busy.includes(id)) decision.record({ type: "character-left", character: id });
  }
}

/** Foes are numbered as the party sees them, so that no gap in the numbers gives a hidden one away. */
function numbered(decision: Decision, band: string, alone: boolean): string {
  const numbers = everyone(decision)
    .filter(({ name, band: waiting, scene }) => !waiting && scene === decision.scene && name.startsWith(band))
    .map(({ name }) => (name === band ? 1 : Number(name.slice(band.length))))
    .filter(Number.isInteger);
  return alone && numbers.length === 0 ? band : `${band} ${Math.max(0, ...numbers) + 1}`;
}

function lettered(decision: Decision, band: string, alone = false): string {
  const taken = new Set(everyone(decision).map(({ name }) => name));
  if (alone && !taken.has(band)) return band;
  for (let index = 0; ; index++) {
    const name = `${band} ${String.fromCharCode(65 + (index % 26)).repeat(1 + Math.floor(index / 26))}`;
    if (!taken.has(name)) return name;
  }
}
