import { sumBy } from "../../kit/arithmetic.ts";
import { castIn, partyIn } from "../../kit/cast.ts";
import { STASH } from "../../kit/hoards.ts";
import { moneyText } from "../../kit/money.ts";
import { listed } from "../../kit/phrase.ts";
import type { Denizen } from "../../kit/realm/lore.ts";
import { DAY } from "../../kit/time.ts";
import { setProgress } from "../booklet/record.ts";
import { Decision } from "../engine/decision.ts";
import { addToPurse } from "../inventory/receive.ts";
import { hoardOf } from "../inventory/stash.ts";
import { arriveHere, layToRest, takeToScene } from "./arriving.ts";
import { spend } from "./journey.ts";
import type { RealmTurn } from "./realm-turn.ts";
import { livingOf } from "./realm.ts";
import { dropJob } from "./work.ts";

/** The chance in a hundred that one who is down is killed. Those who can talk would as soon rob. */
const slainBy = (victor: Denizen | undefined) => (victor?.talks ? 65 : 85);

/** Heals someone just enough to stand. Each dose is larger, as one game's wounds run to hundreds. */
export function bringRound(decision: Decision, id: string): void {
  const { game } = decision.rules;
  const needs = ({ down, dead } = game.glance(decision.seen(id))) => down && !dead;
  for (let dose = 0; dose < 50 && needs(); dose++) decision.turnOf(game).host.heal(id, Math.round(2 * 1.15 ** dose));
}

/** What the party carried for others has gone, and nobody waits for those who have been beaten. */
function loseWork(realm: RealmTurn): void {
  for (const job of Object.values(realm.life.jobs).filter(({ state }) => state === "taken")) {
    dropJob(realm, job);
    realm.decision.tell({ style: "notice", icon: "pen", title: `The job is lost: ${job.label}` });
  }
}

/** Those who come after are owed nothing, and have done nothing. */
function forgetParty(realm: RealmTurn): void {
  const { jobs, people, settlements } = realm.life;
  const stranger = { regard: undefined, deed: undefined };
  for (const { id, state } of Object.values(jobs)) if (state !== "offered") realm.set("jobs", { [id]: null });
  for (const person of Object.values(people))
    if (person.regard !== undefined) realm.set("people", { [person.id]: { ...person, ...stranger } });
  for (const id of Object.keys(settlements)) realm.changeSettlement(id, { ...stranger, visits: undefined });
  realm.move({ carried: null });
}

/** Those who live are found and carried to the nearest settlement, with nothing in their purses. Any who were elsewhere join them. */
export function sufferDefeat(realm: RealmTurn, victor: Denizen | undefined): void {
  const { decision, chance } = realm;
  const { game } = decision.rules;
  const { host } = decision.turnOf(game);
  const isDown = (id: string) => game.glance(decision.seen(id)).down;
  const beaten = castIn(decision.state.play.characters, decision.scene).filter(({ side }) => side === "party");
  for (const { id, name } of beaten.filter((each) => !game.glance(each).dead)) {
    if (!chance.percent(Math.round(slainBy(victor) * (livingOf(decision.rules).slaying ?? 1))))
      bringRound(decision, id);
    if (isDown(id))
      decision.tell({ icon: "harm", title: `${name} is not spared`, notes: host.kill(id), notable: true });
  }
  const purses = [STASH, ...beaten.map(({ id }) => id)].map(
    (id) => [id, hoardOf(decision.state.play, id).purse] as const,
  );
  for (const [id, purse] of purses) addToPurse(decision, id, -purse);
  const lost = sumBy(purses, ([, purse]) => purse);
  const spared = realm.party.filter(({ id }) => beaten.some((each) => each.id === id)).map(({ name }) => name);
  const title = [
    spared.length > 0 && `Left for dead: ${listed(spared)}`,
    lost > 0 && `The party loses ${moneyText(lost)}`,
  ]
    .filter(Boolean)
    .join(". ");
  const shares = purses.flatMap(([id, purse]) =>
    purse > 0 ? [`${moneyText(purse)} from ${decision.state.play.characters[id]?.name ?? "the stash"}`] : [],
  );
  const notes = lost > 0 ? [{ text: `They take ${listed(shares)}.` }] : [];
  if (title !== "") decision.tell({ style: "notice", icon: "harm", title, notes });
  const [refuge] = realm.nearestFirst(realm.settlements.filter(({ kind }) => kind !== "tower"));
  realm.move({ hex: refuge?.hex ?? realm.life.hex, path: [], wayside: null });
  if (realm.heroes.length > 0) {
    loseWork(realm);
    takeToScene(realm, undefined, "Three days later");
    spend(realm, 3 * DAY, "resting");
    realm.say(realm.voice.must("beaten.spared", { place: refuge?.name }));
    arriveHere(realm);
    return;
  }
  realm.say(realm.voice.must("beaten.all"));
  for (const each of partyIn(decision.state.play.characters))
    if (game.glance(each).dead) layToRest(realm, each);
    else decision.record({ type: "character-left", character: each.id });
  forgetParty(realm);
  takeToScene(realm, refuge?.name);
  setProgress(decision, { place: null });
}
