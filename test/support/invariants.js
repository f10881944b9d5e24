import assert from "node:assert/strict";
import { situationOf } from "../../src/campaign/booklet/situation.ts";
import { evolve } from "../../src/campaign/engine/evolve.ts";
import { groundOf } from "../../src/campaign/maps/ground.ts";
import { stageIn } from "../../src/campaign/questions/all.ts";
import { openScenes, playersOf, sceneOf, viewerAt } from "../../src/campaign/seats/seating.ts";
import { isByPost } from "../../src/campaign/settings/settings.ts";
import { entryAt } from "../../src/campaign/story/journal.ts";
import { copperFrom } from "../../src/kit/money.ts";
import { nextCommand } from "../../src/storyteller/computer.ts";

// What must hold after any command. Each check takes one step: `rules`, `seat`, `request`, the states `before` and
// `after`, and the `events` and `journal`.

const rewinds = ({ events }) => events.some(({ type }) => type === "rewound");

/** Without the names of seats, which may be those of characters. */
const wordsIn = (entry) => ({ ...entry, by: undefined, only: undefined });

const storyFor = ({ journal }, seat) =>
  JSON.stringify(journal.flatMap((readings) => entryAt(seat, readings) ?? []).map(wordsIn));

function nothingIsImpossible({ after: { play } }) {
  JSON.stringify(play, (key, value) => {
    assert.ok(typeof value !== "number" || Number.isFinite(value), `${key} is ${value}`);
    assert.ok(!["purse", "quantity", "held", "stock"].includes(key) || !(value < 0), `${key} is below nothing`);
    return value;
  });
  for (const { name, scene } of Object.values(play.characters)) assert.ok(scene in play.scenes, `${name} is nowhere`);
  for (const { characters } of Object.values(play.pending))
    for (const id of characters) assert.ok(id in play.characters, "a roll waits for someone who has left");
}

/** Whether some of these sums, each earned or spent, come to an amount. */
function addUpTo(sums, amount) {
  let totals = new Set([0]);
  for (const sum of sums.slice(0, 30))
    totals = new Set([...totals].flatMap((total) => [total, total + sum, total - sum]));
  return totals.has(amount);
}

/** A card that tells of a spell or a shot need not count these. */
const SUPPLIES = /^(Spell components|Arrows|Bolts|Sling stones)$/;

/** Those who come or go, and scenes that do, take their worth with them. */
function worthIsConserved(step) {
  const { before, after } = step;
  if (rewinds(step)) return;
  const stays = (id) =>
    id === "stash" || [before, after].every(({ play }) => id in play.characters || id in play.scenes);
  // One who has left the party goes on working, and the card of time's passing is not about them.
  const earnsUntold = (id) =>
    after.play.time > before.play.time &&
    ["bystander", "foe"].includes(before.play.characters[id]?.side) &&
    before.play.characters[id].sheet.routine?.activities.length > 0;
  const things = new Map();
  let coin = 0;
  for (const [sign, { play }] of [
    [-1, before],
    [1, after],
  ]) {
    for (const [id, { purse, belongings }] of Object.entries({ ...play.hoards, ...play.characters })) {
      if (!stays(id)) continue;
      if (!earnsUntold(id)) coin += sign * purse;
      for (const { name: called, price = 0, quantity } of belongings) {
        const name = called.replace(" (mana dead)", "");
        const byPrice = things.get(name) ?? things.set(name, new Map()).get(name);
        byPrice.set(price, (byPrice.get(price) ?? 0) + sign * quantity);
      }
    }
  }
  const story = storyFor(step, { role: "storyteller" });
  const sums = story.match(/(?:\d[\d,]* (?:gold|silver|copper) ?)+/g) ?? [];
  assert.ok(addUpTo(sums.map(copperFrom), coin), `worth: ${coin} copper is not accounted for in ${story}`);
  for (const [name, byPrice] of things) {
    const changes = [...byPrice].flatMap(([price, change]) => (price > 0 && change !== 0 ? [change] : []));
    assert.ok(new Set(changes.map(Math.sign)).size < 2, `worth: ${name} changed its price`);
    if (SUPPLIES.test(name) && changes[0] < 0) continue;
    const word = name.toLowerCase().split(" ").at(-1).replace(/s$/, "");
    assert.ok(changes.length === 0 || story.toLowerCase().includes(word), `worth: ${name} came or went in ${story}`);
  }
}

function fortunesAreTold(step) {
  const { rules, before, after } = step;
  if (rewinds(step)) return;
  const fortune = (character) => {
    const { meters, down, dead } = rules.game.glance(character);
    return [meters.find(({ kind }) => kind === "health")?.value, down, dead, character.purse].join();
  };
  for (const character of Object.values(after.play.characters)) {
    const was = before.play.characters[character.id];
    if (!was || fortune(was) === fortune(character)) continue;
    for (const seat of playersOf(after, character.id)) {
      const story = storyFor(step, seat);
      assert.ok(story.includes(character.name), `untold: ${fortune(was)} became ${fortune(character)} in ${story}`);
    }
  }
}

/** What a player may do for a character who is down: the paperwork, and what happens to them. */
const NO_DEED = new RegExp(
  `^(${[
    "post|roll|describe-character|set-(portrait|standing-answer)|choose-picture|lend-character|loot|choose-option",
    "(add|count|remove)-belonging|gain-money|pay-keep",
    "roa.(add-activity|remove-activity|rest-when-hurt|set-faith|set-load|resist-magic|change-project|order|sustain)",
    "points.(harm|set-standing-order)|freeform.(harm|set-ability|set-hit-points)",
    "anaams.(set-care|bear-mishap|stop-study|abandon-ritual|end-duel|roll-harm|defend|hold-back)",
  ].join("|")})$`,
);

function nobodyDownActs({ rules, seat, request, before }) {
  if (seat?.role !== "player" || NO_DEED.test(request.type)) return;
  const doer = before.play.characters[request.character ?? request.holder];
  assert.ok(!doer || !rules.game.glance(doer).down, `acted: ${doer?.name} was down`);
}

/** Words, drawings and preparation. A rewind within a prepared scene is meant to take back who was put there. */
function writingOf({ table, play }, within) {
  const prepared = (scene) => play.scenes[scene].prepared && scene !== within;
  const cast = Object.values(play.characters).filter(({ side, follower }) => side === "party" && !follower);
  const boards = Object.values(play.maps);
  return [
    ...Object.values(table.notebook).map(({ text }) => text),
    ...Object.values(play.scenes).map(({ text }) => text),
    ...cast.flatMap(({ id, notes, notesPutAway }) => (id in table.arrivals ? [id, notes, notesPutAway] : [])),
    ...Object.values(play.characters).flatMap(({ id, scene, notes }) => (prepared(scene) ? [id, notes] : [])),
    ...boards.flatMap(({ pins }) => Object.values(pins).map(({ text }) => text)),
    ...boards.flatMap(({ doors }) => Object.keys(doors)),
    ...boards.flatMap(({ plan }) => plan.walls),
  ].flatMap((each) => (each ? [JSON.stringify(each)] : []));
}

/** What the very command that is undone brought in may go. */
function rewindsKeepWriting(step) {
  if (!rewinds(step)) return;
  const { to } = step.events.find(({ type }) => type === "rewound");
  // Words that a rewind would expose are put aside in a notice.
  const told = step.journal.map((readings) => entryAt(step.seat, readings));
  const [kept, undone] = [JSON.stringify([step.after, told]), JSON.stringify(step.playAt(to + 1))];
  const earlier = JSON.stringify(step.playAt(to));
  for (const words of writingOf(step.before, step.recalled.entry.thread))
    assert.ok(kept.includes(words) || (undone.includes(words) && !earlier.includes(words)), `lost: ${words}`);
}

function previewsComeTrue({ foreseen, events, after }) {
  // What a realm does meanwhile is left to secret dice.
  if (!foreseen || events.some(({ type }) => type === "rolled" || type.startsWith("life-"))) return;
  assert.deepEqual(foreseen.state?.play, after.play, `preview: ${foreseen.message ?? "it differs from the result"}`);
}

const isPaced = (rules, state) => state.table.computer || isByPost(rules, state.table);

const playsSomeoneUp = (rules, state, seat) =>
  viewerAt(state, seat).characters.some((id) => !rules.game.glance(state.play.characters[id]).down);

/** By post, every scene that is played in waits on somebody who can act, and its seats see who. So does the computer's. */
function somebodyIsAsked({ rules, after: state, product: { questionsOf, waitingView } }) {
  if (!isPaced(rules, state)) return;
  const now = state.table.computer && situationOf(rules, state);
  if (state.table.computer && (!now || now.progress.ending || now.voters.length === 0 || nextCommand(rules, state)))
    return;
  const played = Object.values(state.play.characters).filter(({ id }) => playersOf(state, id).length > 0);
  const living = played.filter((each) => !rules.game.glance(each).dead);
  for (const scene of now ? [now.scene] : new Set((living.length > 0 ? living : played).map((each) => each.scene))) {
    const open = questionsOf(rules, state).filter((each) => each.scene === scene || (now && each.scene));
    assert.ok(
      open.some(({ forStoryteller }) => !(forStoryteller && now)),
      `stalled: nobody is asked anything in ${scene}`,
    );
    for (const { what, seats, forStoryteller } of open)
      if (!forStoryteller && /^(A post in|Round)/.test(what))
        for (const seat of seats) assert.ok(playsSomeoneUp(rules, state, seat), `stalled: ${what} waits on the fallen`);
    if (now && !open.some((each) => each.scene === scene && each.audience === "everyone")) continue;
    for (const seat of Object.values(state.table.seats).filter(
      (each) => !each.away && sceneOf(state, each) === scene,
    )) {
      const { yours, yetToAct, storyteller } = waitingView(rules, state, seat, scene);
      const pending = Object.keys(state.play.pending).length > 0;
      assert.ok(
        yours.length + yetToAct.length > 0 || storyteller || pending,
        `stalled: ${seat.role} sees nobody's turn`,
      );
    }
  }
}

/** Taking the defaults of any stage is accepted, and ends that stage. */
function defaultsMoveOn({ rules, after: state, suppose }) {
  for (const scene of openScenes(state.play)) {
    const stage = stageIn(rules, state, scene);
    if (stage.length === 0) continue;
    const moved = suppose({ type: "end-round", scene });
    assert.ok(!("code" in moved), `defaults: ${stage[0].stage} is refused: ${moved.message}`);
    const left = stageIn(rules, moved.state, scene).filter(({ key }) => stage.some((each) => each.key === key));
    assert.ok(left.length === 0 || nextCommand(rules, moved.state), `defaults: ${stage[0].stage} stays open`);
  }
}

function nobodySharesASquare({ rules, after: { play } }) {
  for (const scene of openScenes(play).filter((id) => id in play.maps)) {
    const ground = groundOf(rules.game, play, scene);
    const squares = ground.cast.flatMap(({ id }) => (ground.bodyOf(id).solid ? ground.squaresOf(id) : []));
    assert.equal(new Set(squares).size, squares.length, "crowded: two stand on one square");
  }
}

/** As each round's rolls are asked for, by the tokens alone. One who is hidden may share a square until the command ends. */
function blowsAreInReach({ rules, before, events }) {
  if (!events.some(({ pending }) => pending?.action?.type === "round")) return;
  let state = before;
  for (const event of events) {
    const { type, orders, scene } = event.pending?.action ?? {};
    const { maps, characters, modules } = state.play;
    const board = type === "round" && maps[scene];
    for (const [id, { kind, target, outOfReach }] of board ? Object.entries(orders) : []) {
      const excused =
        modules.roa.fights[scene].adjusted?.[id]?.anywhere ||
        characters[id].conditions.some(({ name }) => name === "Swallowed");
      if (outOfReach || excused || !["melee", "all-out"].includes(kind) || !board.tokens[id] || !board.tokens[target])
        continue;
      const ground = groundOf(rules.game, state.play, scene);
      const [a, b] = [board.tokens[id], board.tokens[target]];
      const apart = (axis) =>
        Math.max(a[axis] - b[axis] - ground.bodyOf(target).size, b[axis] - a[axis] - ground.bodyOf(id).size);
      assert.ok(
        Math.max(apart("x"), apart("y")) <= 0 && ground.inReach(id, target),
        `reach: ${characters[id].name} strikes from afar`,
      );
    }
    state = evolve(rules, state, event);
  }
}

export const invariants = [
  nobodySharesASquare,
  blowsAreInReach,
  somebodyIsAsked,
  defaultsMoveOn,
  nothingIsImpossible,
  worthIsConserved,
  fortunesAreTold,
  nobodyDownActs,
  rewindsKeepWriting,
  previewsComeTrue,
];
