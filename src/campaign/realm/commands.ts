import { nextTurnOfDay } from "../../kit/calendar.ts";
import { partyIn } from "../../kit/cast.ts";
import { refuse } from "../../kit/refusal.ts";
import { DAY } from "../../kit/time.ts";
import { generateCounty, type Nature } from "../../realm/generate.ts";
import { PEASANTS } from "../../realm/settling.ts";
import { LEFT } from "../booklet/endings.ts";
import { putSteps, setProgress } from "../booklet/record.ts";
import { bookletInPlay } from "../booklet/shelf.ts";
import { isFighting, situationOf } from "../booklet/situation.ts";
import { takeAllSteps } from "../booklet/steps.ts";
import { command, type Decision } from "../engine/decision.ts";
import { bringRound } from "./defeat.ts";
import { editingCommands, seedField } from "./editing.ts";
import { redoEdits } from "./edits.ts";
import { spend } from "./journey.ts";
import { MONTH } from "./months.ts";
import { freeHexes, placeAt } from "./placing.ts";
import { RealmTurn } from "./realm-turn.ts";
import { gameWorld, livingOf, loreOf, type Source } from "./realm.ts";
import { REALM } from "./state.ts";

export function natureOf(source: Source): Nature {
  const living = livingOf(source.rules);
  return {
    lore: loreOf(source),
    magic: living.magicFolk(gameWorld(source), PEASANTS),
    landPer: living.power && ((bonus) => living.power?.landPer(bonus) ?? Infinity),
  };
}

/** Takes the party into the campaign's realm, which is made if there is none. */
function goIntoRealm(decision: Decision, given: string | undefined, carried: boolean): void {
  const { rules, state } = decision;
  const { time, life } = state.play;
  if (situationOf(rules, state)?.busy ?? isFighting(rules, state, decision.scene))
    refuse("under-way", "Finish the fight or the rolls that are going on first.");
  if (life && given !== undefined) refuse("in-use", "This campaign has a realm already.");
  if (!life && (!state.table.county || given !== undefined))
    decision.record({
      type: "county-made",
      county: generateCounty(given ?? decision.newId().slice(-8), natureOf(decision), time),
    });
  const realm = new RealmTurn(decision);
  const { land, home } = realm.county;
  if (!life) {
    const hex = land.spots[home]?.hex ?? "0,0";
    decision.record({
      type: "life-began",
      standing: { hex, path: [], walked: 0, weather: "fair", turns: time + MONTH, fallen: [], carried },
    });
    redoEdits(realm, 0);
    // Anyone knows the way to the count's town.
    realm.set("spots", { s1: "heard", [home]: "seen" });
    decision.tellAll({ style: "heading", title: `The County of ${land.name}`, notable: true });
  }
  realm.move({ inside: null });
  decision.record({ type: "progress-dropped" });
  setProgress(decision, { booklet: REALM, began: time });
  if (realm.heroes.length === 0) return;
  putSteps(decision, [{ do: "go", name: REALM }]);
  // A Storyteller who has just asked for this should not be asked again.
  if (!state.table.computer) takeAllSteps(decision);
}

const begin = command({
  type: "begin-realm",
  summary:
    "Makes a county from a `seed`, and takes the party there. In a campaign that has one, takes the party back to it.",
  by: "storyteller",
  fields: { seed: seedField },
  decide: ({ seed }, decision) => goIntoRealm(decision, seed, false),
});

const carryOn = command({
  type: "carry-on",
  summary:
    "After an adventure's ending, takes whoever is left into an open realm. A player can, where the computer is the Storyteller.",
  by: "player",
  fields: {},
  decide(_, decision) {
    const { state, actor } = decision;
    const { progress } = state.play;
    if (progress?.ending === undefined) refuse("not-possible", "No adventure has ended.");
    if (!actor.storyteller && !state.table.computer) refuse("forbidden", "Only the Storyteller can do that.");
    // Whoever was left for dead has been found.
    for (const { id } of partyIn(state.play.characters)) bringRound(decision, id);
    const finished = bookletInPlay(state);
    // The adventure's last night is slept off before the road.
    if (!state.play.life)
      spend(new RealmTurn(decision), nextTurnOfDay(state.play.time + DAY, "morning") - state.play.time, "resting");
    goIntoRealm(decision, undefined, true);
    const realm = new RealmTurn(decision);
    if (!finished || realm.sites.some(({ booklet }) => booklet === finished.id)) return;
    // Where it all happened is just behind them. A module keeps for another visit.
    const [hex] = freeHexes(realm);
    if (hex === undefined) return;
    const id = placeAt(realm, finished, hex);
    const { marks, tried, began } = progress;
    realm.set("spots", { [id]: "seen" });
    realm.changeSite(id, { left: { marks, tried, began }, cleared: progress.ending === LEFT ? undefined : realm.time });
  },
});

export const realmCommands = [begin, carryOn, ...editingCommands];
