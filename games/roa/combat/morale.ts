import { z } from "zod";
import { hasCondition } from "../../../src/kit/character.ts";
import * as field from "../../../src/kit/fields.ts";
import { crowd } from "../../../src/kit/headcount.ts";
import { lookUp } from "../../../src/kit/keyed.ts";
import { listed } from "../../../src/kit/phrase.ts";
import { tally } from "../../../src/kit/tally.ts";
import { FRIGHTENED } from "../character/conditions.ts";
import { fullHealth } from "../character/health.ts";
import { cure } from "../health/ailments.ts";
import { PERCENTILE } from "../rules/skill-roll.ts";
import { ruling } from "../rulings.ts";
import type { RoaCharacter } from "../sheet.ts";
import type { Fight } from "../state.ts";
import { castOf, command, type Turn } from "../types.ts";

import { standsFor } from "./sides.ts";

/** Those of one kind stand or run together. */
export const bandOf = ({ band, name }: RoaCharacter): string => band ?? name.replace(/ \d+$/, "");

/** The tests that a band is due: one at its first loss, and one at half its strength. One alone goes by its health. */
function testsDue(band: readonly RoaCharacter[], standing: readonly RoaCharacter[]): number {
  const [only] = band;
  if (only && band.length === 1) return 2 * only.sheet.damage >= fullHealth(only.sheet) ? 2 : 0;
  return 2 * standing.length <= band.length ? 2 : Number(standing.length < band.length);
}

function test(turn: Turn, name: string, standing: readonly RoaCharacter[], morale: number): void {
  const rolled = turn.roll({ purpose: "Morale", notation: PERCENTILE, audience: "storyteller" });
  const stands = rolled.total <= morale;
  const characters = standing.map(({ id }) => id);
  if (!stands) for (const id of characters) turn.setCondition(id, { name: FRIGHTENED });
  if (turn.imagined) return;
  const seen = standing.filter(({ hidden }) => !hidden).map((each) => each.name);
  turn.tell({
    audience: "storyteller",
    icon: "dice",
    title: `Morale of ${standing.length > 1 ? `the ${name} band` : listed(standing.map((each) => each.name))}: it ${stands ? "holds" : "breaks"}`,
    rolls: [
      { who: "Morale", rolled, needed: tally([{ label: "Morale", value: morale }]), tone: stands ? "good" : "bad" },
    ],
    offers: [
      {
        label: stands ? "They break anyway" : "They stand anyway",
        command: { type: "roa.set-morale", characters, broken: stands },
      },
    ],
    rule: "morale",
  });
  if (!stands && seen.length > 0)
    turn.tell({
      style: "notice",
      icon: "person",
      title: `${crowd(seen)} ${seen.length > 1 ? "lose" : "loses"} heart`,
      rule: "morale",
    });
}

/** As a round ends. Those who have not joined the fight, or are hidden, neither count nor run. */
export function testMorale(turn: Turn, { tested = {}, wipedOut = [], beatenBefore = [], joined }: Fight): void {
  const { world } = turn;
  const foes = castOf(world, world.scene).filter(
    ({ id, side, hidden }) => side === "foe" && !hidden && (!joined || !world.ground().terrain || joined.includes(id)),
  );
  if (!foes.some(({ sheet, conditions }) => sheet.damage > 0 || conditions.length > 0)) return;
  const bands = new Map<string, RoaCharacter[]>();
  for (const foe of foes) {
    if ((wipedOut.includes(foe.id) || beatenBefore.includes(foe.id)) && !standsFor(world, foe, "foe")) continue;
    const name = bandOf(foe);
    const band = bands.get(name);
    if (band) band.push(foe);
    else bands.set(name, [foe]);
  }
  let [taken, gone] = [tested, wipedOut];
  for (const [name, band] of bands) {
    const standing = band.filter((each) => standsFor(world, each, "foe"));
    if (standing.length === 0) {
      [taken, gone] = [{ ...taken, [name]: 0 }, [...new Set([...gone, ...band.map(({ id }) => id)])]];
      continue;
    }
    const [due, morale] = [testsDue(band, standing), standing[0]?.sheet.build?.morale ?? ruling(world, "Morale")];
    const steady = standing.filter((each) => !hasCondition(each, FRIGHTENED));
    if (due <= (lookUp(tested, name) ?? 0) || morale >= 100 || steady.length === 0) continue;
    taken = { ...taken, [name]: due };
    test(turn, name, steady, morale);
  }
  if (taken !== tested)
    turn.record({ type: "fight-changed", scene: world.scene, fields: { tested: taken, wipedOut: gone } });
}

export const moraleCommand = command({
  type: "roa.set-morale",
  summary: "Overrules a test of morale: the characters' nerve is `broken`, so that they flee, or they stand after all.",
  by: "storyteller",
  fields: { characters: z.array(field.id).min(1).max(200), broken: z.boolean() },
  decide({ characters, broken }, turn) {
    const band = characters.map((id) => turn.seen(id));
    for (const { id } of band) {
      if (broken) turn.setCondition(id, { name: FRIGHTENED });
      else cure(turn, id, FRIGHTENED);
    }
    const seen = band.filter(({ hidden }) => !hidden).map(({ name }) => name);
    if (seen.length > 0)
      turn.tell({
        style: "notice",
        icon: "person",
        title: `${crowd(seen)} ${broken ? "lose" : "take"}${seen.length > 1 ? "" : "s"} heart`,
        rule: "morale",
      });
  },
});
