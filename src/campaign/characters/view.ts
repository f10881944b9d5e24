import { knows, type Viewer } from "../../kit/audience.ts";
import { type Character, whoKnowsSheet } from "../../kit/character.ts";
import type { CharacterView } from "../../kit/view.ts";
import type { Rules } from "../engine/rules.ts";
import type { State } from "../engine/state.ts";
import { hoardView } from "../inventory/view.ts";
import { assignmentOf } from "../seats/seating.ts";
import { settingValues } from "../settings/settings.ts";
import { whyNotAct } from "./able.ts";

export function characterView(rules: Rules, state: State, viewer: Viewer, character: Character): CharacterView {
  const [{ game }, { table }] = [rules, state];
  const { id, keep, light } = character;
  const known = knows(viewer, whoKnowsSheet(character));
  const { meters, status, down, dead } = game.glance(character);
  const { player, borrower } = assignmentOf(table, character);
  const played = viewer.storyteller || viewer.characters.includes(id);
  const details = () => ({
    calling: character.calling,
    notes: character.notes,
    secretNotes: viewer.storyteller && character.side === "party" ? character.notesPutAway : undefined,
    whyNotAct: whyNotAct(rules, character, "body")?.message,
    born: character.born,
    keep: keep && { daily: keep.daily, payer: keep.payer, paidUntil: keep.paidUntil, arrears: keep.arrears },
    standingAnswers: table.standingAnswers[id] ?? {},
    meters,
    ...hoardView(game, viewer, character, played),
    sheet: game.sheetView(character, viewer, settingValues(rules, table)),
  });
  return {
    id,
    name: character.name,
    side: character.side,
    scene: character.scene,
    follower: character.follower ?? false,
    colour: character.side === "party" && !character.follower ? table.colours[id] : undefined,
    hidden: character.hidden,
    unnoticed: character.unnoticed,
    light: light && {
      name: light.name,
      burning: light.until !== undefined,
      ...(known && { until: light.until, left: light.left }),
    },
    played,
    player,
    borrower,
    status,
    down,
    dead,
    conditions: character.conditions.map(({ name, until }) => ({ name, until })),
    details: known ? details() : undefined,
  };
}
