import { z } from "zod";
import type { FightRound } from "../../../src/kit/card.ts";
import type { Character } from "../../../src/kit/character.ts";
import * as field from "../../../src/kit/fields.ts";
import { lookUp } from "../../../src/kit/keyed.ts";
import { counted } from "../../../src/kit/phrase.ts";
import { refuse, refuseIf } from "../../../src/kit/refusal.ts";
import { tally } from "../../../src/kit/tally.ts";
import { poolOf } from "../caster.ts";
import { together } from "../casting/effects.ts";
import { besides, checkManna, mageCalled } from "../casting/manna.ts";
import { faces, harmFaces, rollerOf, typedOrNot } from "../casting/rolling.ts";
import { nells } from "../content-schema.ts";
import { itemCalled } from "../mages/items.ts";
import { roughSize, UNFAMILIAR } from "../rules/casting.ts";
import { barredFrom } from "../rules/hindrances.ts";
import { IDENTIFY_MAGIC, scoreOf } from "../rules/proficiency.ts";
import type { Assault, Blow, Duel } from "../state.ts";
import { casterOf, command, type Turn } from "../types.ts";
import { type Answer, defences, exchange, landBlow } from "./exchange.ts";

export const setDuel = (turn: Turn, duel?: Duel, scene = turn.world.scene): void =>
  turn.record({ type: "duel-set", scene, duel });

export const toMove = ({ assault, attacker, defender }: Duel): string => (assault ? defender : attacker);

/** The duel in which it is this character's move. */
function moveOf(turn: Turn, id: string, move: "act" | "roll-harm" = "act") {
  const mage = turn.played(id);
  const duel = lookUp(turn.world.state.duels, mage.scene) ?? refuse("not-found", "There is no duel going on.");
  if (toMove(duel) !== id) refuse("out-of-turn", `It is not ${mage.name}’s move.`);
  if (duel.blows && move === "act") refuse("out-of-turn", "The harm of this exchange has yet to be rolled.");
  return { mage, duel };
}

const spellFields = {
  school: field.name.optional(),
  nells: nells.optional(),
  item: field.id.optional().describe("A prepared item, in place of `school` and `nells`."),
  text: field.line(500).default(""),
};

function spellOf(turn: Turn, mage: Character, { formal }: Duel, given: Partial<Assault> & { text: string }): Assault {
  const { school, nells, item: id, text } = given;
  refuseIf(turn.world.whyNotAct(mage, "mind"));
  if (id === undefined) {
    if (school === undefined || nells === undefined)
      refuse("invalid", "Give a school and its nells, or a prepared item.");
    return { school: checkManna(turn.world, mage, school, nells).name, nells, text };
  }
  if (formal) refuse("formal", "A formal duel forbids magic items.");
  const item = itemCalled(turn, mage.id, id);
  return item.kind === "prepared"
    ? { school: item.school, nells: item.nells, text, item: id }
    : refuse("invalid", `${item.name} holds no spell.`);
}

const roundOf = ({ world }: Turn, { id, exchange }: Duel): FightRound => ({
  fight: id ?? `duel/${world.scene}`,
  number: exchange,
  name: "Exchange",
});

function changeSides(turn: Turn, { id, attacker, defender, exchange, formal, timer }: Duel): void {
  setDuel(turn, { id, attacker: defender, defender: attacker, exchange: exchange + 1, formal, timer });
}

const deeds = {
  avoid: "leaps aside",
  counter: "counters",
  assault: "strikes back",
  "avoid-and-assault": "leaps aside and strikes back",
  endure: "stands fast",
};

function resolve(turn: Turn, duel: Duel, assault: Assault, answer: Answer, typed: readonly number[] = []): void {
  const { characters } = turn.world;
  const [attacker, defender] = [characters[duel.attacker], characters[duel.defender]];
  if (!attacker || !defender) return;
  const words = [assault, answer.spell].flatMap((spell) => (spell?.text ? [{ text: `“${spell.text}”` }] : []));
  // Whoever types the dice cannot know beforehand how many the harm takes.
  const blows: Blow[] = [];
  function deal(blow: Blow) {
    if (typed.length === 0) return landBlow(turn, blow);
    blows.push(blow);
    return together();
  }
  turn.tell({
    ...together(
      { notes: words },
      exchange(turn, { ...rollerOf(turn, typed), deal }, [attacker, defender], assault, answer),
    ),
    icon: "magic",
    title: `${attacker.name} hurls ${counted(assault.nells, "nell")} of ${assault.school}, and ${defender.name} ${deeds[answer.defence]}`,
    round: roundOf(turn, duel),
    rule: "anaams-duels",
  });
  if (blows.length > 0) setDuel(turn, { ...duel, blows });
  else changeSides(turn, duel);
}

/** Lands the harm that was set aside, if there is any. */
export function landBlows(turn: Turn, duel: Duel, typed: readonly number[][] = []): void {
  const { blows } = duel;
  if (!blows) return;
  const told = together(...blows.map((blow, index) => landBlow(turn, blow, typedOrNot(typed[index]))));
  turn.tell({ ...told, icon: "harm", title: "The harm lands", round: roundOf(turn, duel), rule: "anaams-duels" });
}

export const usualDefence = (defender: Character | undefined): Answer["defence"] =>
  defender && barredFrom("dodge", defender) ? "endure" : "avoid";

/** An attacker who hesitates loses the initiative, and a defender dives for cover. */
export function moveByDefault(turn: Turn, duel: Duel): void {
  if (duel.blows) {
    landBlows(turn, duel);
    return changeSides(turn, duel);
  }
  const defence = usualDefence(turn.world.characters[duel.defender]);
  if (duel.assault) return resolve(turn, duel, duel.assault, { defence });
  turn.tell({
    style: "notice",
    icon: "magic",
    title: `${turn.world.characters[duel.attacker]?.name ?? ""} holds back`,
    round: roundOf(turn, duel),
  });
  changeSides(turn, duel);
}

const begin = command({
  type: "anaams.begin-duel",
  summary:
    "Begins a duel, in which the character moves first. A `formal` one forbids items. `timer` is seconds for each move.",
  by: "player",
  fields: {
    character: field.id,
    opponent: field.id,
    formal: z.boolean().default(false),
    timer: field.whole(10, 600).optional(),
  },
  decide({ character: id, opponent: opponentId, formal, timer }, turn) {
    const mage = mageCalled(turn, id);
    const opponent = besides(turn, mage, opponentId);
    if (opponentId === id) refuse("own-target", "A duel takes two.");
    if (mage.hidden || opponent.hidden) refuse("hidden", "Both duellists must be in sight.");
    if (casterOf(turn.world, id).pools.length === 0) refuse("unproficient", `${mage.name} is no mage.`);
    refuseIf(turn.world.whyNotAct(opponent, "mind"));
    if (lookUp(turn.world.state.duels, mage.scene)) refuse("under-way", "A duel is going on here already.");
    setDuel(turn, { id: turn.newId(), attacker: id, defender: opponentId, exchange: 1, formal, timer });
    const terms = [formal ? "It is formal: no magic items." : "", timer ? `Each move has ${timer} seconds.` : ""];
    const notes = terms.filter(Boolean).map((text) => ({ text }));
    turn.tell({
      icon: "magic",
      title: `${mage.name} duels ${opponent.name}`,
      notes,
      notable: true,
      rule: "anaams-duels",
    });
  },
});

const commit = command({
  type: "anaams.assault",
  summary: "Commits the attacker to a spell, in secret. Nothing is spent or rolled until it is answered.",
  by: "player",
  fields: { character: field.id, ...spellFields },
  decide({ character: id, ...given }, turn) {
    const { mage, duel } = moveOf(turn, id);
    if (duel.assault) refuse("out-of-turn", `${mage.name} has an assault to answer.`);
    const assault = spellOf(turn, mage, duel, given);
    setDuel(turn, { ...duel, assault });
    const text = `It is ${counted(assault.nells, "nell")} of ${assault.school}, which the defender does not know.`;
    turn.tell({
      icon: "magic",
      title: `${mage.name} gathers power`,
      round: roundOf(turn, duel),
      notes: [{ text, audience: { characters: [id] } }],
    });
  },
});

const hold = command({
  type: "anaams.hold-back",
  summary: "Gives the initiative to the other duellist.",
  by: "player",
  fields: { character: field.id },
  decide({ character: id }, turn) {
    const { mage, duel } = moveOf(turn, id);
    if (duel.assault) refuse("out-of-turn", `${mage.name} has an assault to answer.`);
    moveByDefault(turn, duel);
  },
});

const identify = command({
  type: "anaams.identify",
  summary: "Tries Identify Magic on the assault, once, with a secret roll. A success tells its school and rough size.",
  by: "player",
  fields: { character: field.id, faces },
  decide({ character: id, faces }, turn) {
    const { mage, duel } = moveOf(turn, id);
    const { school, nells } = duel.assault ?? refuse("out-of-turn", "There is nothing to identify yet.");
    if (duel.identified !== undefined) refuse("tried", `${mage.name} has tried to identify it already.`);
    refuseIf(turn.world.whyNotAct(mage, "mind"));
    const caster = casterOf(turn.world, id);
    const score = scoreOf(caster.proficiencies, IDENTIFY_MAGIC);
    if (score <= 0) refuse("unproficient", `${mage.name} has no ${IDENTIFY_MAGIC}.`);
    const unfamiliar = {
      label: "An unfamiliar school",
      value: poolOf(caster, school) ? 0 : UNFAMILIAR,
      audience: "storyteller",
    } as const;
    // In secret, because a die that failed under their own score would tell that the school is unfamiliar.
    const needed = tally([{ label: IDENTIFY_MAGIC, value: score }, unfamiliar]);
    const { line, success } = rollerOf(turn, faces, "storyteller").under(mage, IDENTIFY_MAGIC, needed);
    setDuel(turn, { ...duel, identified: success });
    const notes = success
      ? [{ text: `It is ${school}, and ${roughSize(nells)}.`, audience: { characters: [id] } }]
      : [];
    turn.tell({
      icon: "magic",
      title: `${mage.name} ${success ? "reads" : "cannot read"} the flows`,
      round: roundOf(turn, duel),
      rolls: [line],
      notes,
      rule: "anaams-duels",
    });
  },
});

const defend = command({
  type: "anaams.defend",
  summary:
    "Answers an assault. A counter or a fresh assault takes a spell. Then the duellists change sides, unless `faces` were given and harm is left to roll.",
  by: "player",
  fields: { character: field.id, defence: z.enum(defences), ...spellFields, faces },
  decide({ character: id, defence, faces, ...given }, turn) {
    const { mage, duel } = moveOf(turn, id);
    const assault = duel.assault ?? refuse("out-of-turn", "There is nothing to answer yet.");
    const held = defence.startsWith("avoid") && barredFrom("dodge", mage);
    if (held) refuse("held", `${mage.name} is ${held}, and cannot dodge.`);
    const spell = defence === "avoid" || defence === "endure" ? undefined : spellOf(turn, mage, duel, given);
    resolve(turn, duel, assault, { defence, spell }, faces);
  },
});

const rollHarm = command({
  type: "anaams.roll-harm",
  summary: "Rolls the harm of an exchange that was answered with physical dice. `faces` has a list for each blow.",
  by: "player",
  fields: { character: field.id, faces: z.array(harmFaces).max(2).default([]) },
  decide({ character: id, faces }, turn) {
    const { duel } = moveOf(turn, id, "roll-harm");
    if (!duel.blows) refuse("out-of-turn", "There is no harm to roll.");
    landBlows(turn, duel, faces);
    changeSides(turn, duel);
  },
});

const end = command({
  type: "anaams.end-duel",
  summary: "Ends the duel: `character` yields, or the Storyteller stops it. An assault not yet answered is never cast.",
  by: "player",
  fields: { character: field.id.optional() },
  decide({ character: id }, turn) {
    const mage = id === undefined ? undefined : turn.played(id);
    const duel = lookUp(turn.world.state.duels, turn.world.scene) ?? refuse("not-found", "There is no duel going on.");
    const may = mage ? [duel.attacker, duel.defender].includes(mage.id) : turn.actor.storyteller;
    if (!may) refuse("forbidden", "Only a duellist or the Storyteller can end a duel.");
    landBlows(turn, duel);
    setDuel(turn);
    turn.tell({
      style: "notice",
      icon: "magic",
      title: mage ? `${mage.name} yields` : "The duel is over",
      notable: true,
    });
  },
});

export const duelCommands = [begin, commit, hold, identify, defend, rollHarm, end];
