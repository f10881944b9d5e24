import { z } from "zod";
import type { Note } from "../../../src/kit/card.ts";
import { type Character, nameOf, whoKnowsSheet, whoSees } from "../../../src/kit/character.ts";
import * as field from "../../../src/kit/fields.ts";
import { counted, phrase } from "../../../src/kit/phrase.ts";
import { refuse } from "../../../src/kit/refusal.ts";
import type { Priesthood } from "../caster.ts";
import { land, landWish, matterCalled, open, settle, together } from "../casting/effects.ts";
import { besides, mageCalled, poolCalled, pour } from "../casting/manna.ts";
import { harmFaces, typedOrNot } from "../casting/rolling.ts";
import { nells } from "../content-schema.ts";
import { diceFor } from "../rules/casting.ts";
import { NELL } from "../rules/flow.ts";
import { MIRACLE_DIE } from "../rules/life.ts";
import { casterOf, change, command, type Turn, type World } from "../types.ts";
import { lifeOf, spendLife } from "./life.ts";

// Life manna that leaves a body: into a vessel, or by theft.

export const MOST_VESSELS = 20;

export const priesthoodOf = (world: World, { id, name }: Character): Priesthood =>
  casterOf(world, id).priesthood ?? refuse("no-priest", `${name} is no priest.`);

/** What leaves a vessel is spent life, which the body can slowly make again. */
export function drainVessel(turn: Turn, priest: Character, id: string, nells: number): Note[] {
  const priesthood = priesthoodOf(turn.world, priest);
  const vessels = priesthood.vessels
    .map((vessel) => (vessel.id === id ? { ...vessel, points: vessel.points - nells } : vessel))
    .filter(({ points }) => points > 0);
  change(turn, priest.id, {
    priesthood: { ...priesthood, vessels },
    lifeSpent: casterOf(turn.world, priest.id).lifeSpent + nells,
  });
  const gone = vessels.length === 0 && turn.world.host.isDead(priest.id);
  return gone ? [{ text: `With the last vessel, ${priest.name} is gone for good.`, audience: whoSees(priest) }] : [];
}

const invest = command({
  type: "anaams.invest",
  summary: "Puts `points` of a priest's life manna into a being or an object. They leave the body.",
  by: "player",
  fields: { character: field.id, name: field.name, points: nells, senses: z.boolean().default(false) },
  decide({ character: id, name, points, senses }, turn) {
    const priest = mageCalled(turn, id);
    const priesthood = priesthoodOf(turn.world, priest);
    const { current } = lifeOf(turn.world, id);
    if (points >= current)
      refuse("short-of-life", `${priest.name} has ${counted(current, "nell")} of life, and the body must keep one.`);
    if (priesthood.vessels.length >= MOST_VESSELS) refuse("limit", `A priest has at most ${MOST_VESSELS} vessels.`);
    const vessels = [...priesthood.vessels, { id: turn.newId(), name, points, senses }];
    change(turn, id, { priesthood: { ...priesthood, vessels } });
    turn.tell({
      audience: whoKnowsSheet(priest),
      icon: "magic",
      title: `${priest.name} invests ${counted(points, "nell")} of life in ${name}`,
      notable: true,
      rule: "anaams-vessels",
    });
  },
});

const destroy = command({
  type: "anaams.destroy-vessel",
  summary: "Destroys a vessel, and the life manna in it.",
  by: "player",
  fields: { character: field.id, vessel: field.id },
  decide({ character: id, vessel: vesselId }, turn) {
    const priest = turn.played(id);
    const vessel =
      priesthoodOf(turn.world, priest).vessels.find((each) => each.id === vesselId) ??
      refuse("not-found", "There is no such vessel.");
    const notes = drainVessel(turn, priest, vesselId, vessel.points);
    turn.tell({
      audience: whoKnowsSheet(priest),
      icon: "harm",
      title: `${priest.name}’s vessel ${vessel.name} is destroyed`,
      notes,
      rule: "anaams-vessels",
    });
  },
});

const steal = command({
  type: "anaams.steal-life",
  summary: "Tries to drain a helpless victim: into a mage's pool of `school`, or else into a priest's life.",
  by: "player",
  fields: { character: field.id, victim: field.id, nells, school: field.name.optional() },
  decide({ character: id, victim: victimId, nells, school }, turn) {
    const thief = mageCalled(turn, id);
    const victim = besides(turn, thief, victimId);
    const { world } = turn;
    if (victimId === id) refuse("own-target", `${thief.name} cannot drain themselves.`);
    if (world.host.isDead(victimId)) refuse("dead", `${victim.name} has no life left.`);
    if (school === undefined) priesthoodOf(world, thief);
    if (world.state.matters.some((each) => each.kind === "theft" && each.character === id)) {
      refuse("under-way", "The Storyteller has yet to judge the last one.");
    }
    open(turn, id, { kind: "theft", victim: victimId, nells, school: school && poolCalled(world, thief, school).name });
    const title = phrase`${nameOf(thief)} reaches for ${counted(nells, "nell")} of ${nameOf(victim)}’s life`;
    turn.tell({ audience: whoSees(thief), icon: "magic", title, rule: "anaams-vessels" });
  },
});

const judge = command({
  type: "anaams.judge-theft",
  summary:
    "Lets a theft of life happen, or has the god `smite` the thief. Unless the victim is `pure`, it taints a priest's mind.",
  by: "storyteller",
  fields: { matter: field.id, smite: z.boolean().default(false), pure: z.boolean().default(false), faces: harmFaces },
  decide({ matter: id, smite, pure, faces }, turn) {
    const { matter, character: thief } = matterCalled(turn, id, "theft");
    const { victim, school } = matter;
    settle(turn, matter);
    const { priesthood } = casterOf(turn.world, thief.id);
    if (priesthood && school === undefined) {
      change(turn, thief.id, {
        priesthood: { ...priesthood, devotion: "wicked", taint: priesthood.taint + (pure || smite ? 0 : 1) },
      });
    }
    const card = { audience: whoSees(thief), icon: "harm", notable: true, rule: "anaams-vessels" } as const;
    if (smite) {
      const wrath = landWish(
        turn,
        thief,
        { text: "", intent: "harm", targets: [thief.id] },
        diceFor(matter.nells, MIRACLE_DIE),
        typedOrNot(faces),
      );
      turn.tell({ ...card, ...wrath, title: phrase`${nameOf(thief)} is smitten for it` });
      return;
    }
    const nells = Math.min(matter.nells, turn.world.host.ability(victim, "Constitution") ?? matter.nells);
    if (school !== undefined) pour(turn, thief.id, school, nells * NELL);
    const mended = school === undefined ? spendLife(turn, thief.id, -nells) : [];
    const told = together(land(turn, victim, "damage", [{ label: "Life drained", value: nells }], thief.id), {
      notes: mended,
    });
    turn.tell({ ...card, ...told, title: phrase`${nameOf(thief)} drains ${counted(nells, "nell")} of life` });
  },
});

export const vesselCommands = [invest, destroy, steal, judge];
