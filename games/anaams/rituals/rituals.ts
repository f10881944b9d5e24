import { z } from "zod";
import { sumBy } from "../../../src/kit/arithmetic.ts";
import { type Character, nameOf, whoKnowsSheet, whoSees } from "../../../src/kit/character.ts";
import * as field from "../../../src/kit/fields.ts";
import { lookUp } from "../../../src/kit/keyed.ts";
import { named, phrase, sameName } from "../../../src/kit/phrase.ts";
import { refuse, refuseIf } from "../../../src/kit/refusal.ts";
import { spanText } from "../../../src/kit/time.ts";
import { poolOf } from "../caster.ts";
import { checkFreeOfMishaps } from "../casting/casting.ts";
import { takeEffect, together, wishOf } from "../casting/effects.ts";
import { besides, mageCalled, pour, tellOfChange } from "../casting/manna.ts";
import { fail } from "../casting/mishaps.ts";
import { badgeFor, faces, rollerOf } from "../casting/rolling.ts";
import { giveItem } from "../mages/items.ts";
import { NELL } from "../rules/flow.ts";
import { penaltiesTo } from "../rules/hindrances.ts";
import { needsVessel, targetForRitual, whyNotRitual } from "../rules/rituals.ts";
import type { Project } from "../state.ts";
import { casterOf, change, command, type Turn } from "../types.ts";
import { atWork, projectWith, readyAt } from "./projects.ts";

export const setProject = (turn: Turn, character: string, project?: Project): void =>
  turn.record({ type: "project-set", character, project });

const projectOf = ({ world }: Turn, { id, name }: Character): Project =>
  lookUp(world.state.projects, id) ?? refuse("not-found", `${name} has no complex spell under way.`);

function checkFree(turn: Turn, { id, name }: Character): void {
  const [, busy] = projectWith(turn.world, id) ?? [];
  if (busy) refuse("under-way", `${name} is at work on ${busy.ritual.name} already.`);
}

/** Empties a character's pools into the spell, as far as it has room. */
function fedFrom(turn: Turn, id: string, project: Project): Project {
  const stored = project.ritual.schools.map(({ school, nells }, index) => {
    const held = project.stored[index] ?? 0;
    const given = Math.min(nells * NELL - held, poolOf(casterOf(turn.world, id), school)?.held ?? 0);
    if (given > 0) pour(turn, id, school, -given);
    return held + given;
  });
  return { ...project, stored };
}

const teach = command({
  type: "anaams.teach-ritual",
  summary: "Lets a character learn a complex spell of the library, as from a tome, or `forget` one.",
  by: "storyteller",
  fields: { character: field.id, ritual: field.name, forget: z.boolean().default(false) },
  decide({ character: id, ritual: name, forget }, turn) {
    const character = turn.played(id);
    const { rituals } = casterOf(turn.world, id);
    const ritual =
      named(forget ? rituals : turn.world.content.rituals, name) ??
      refuse("not-found", `There is no complex spell called “${name}”.`);
    const others = rituals.filter((each) => !sameName(each.name, name));
    change(turn, id, { rituals: forget ? others : [...others, ritual] });
    tellOfChange(turn, character, `${forget ? "forgets" : "learns"} ${ritual.name}`);
  },
});

const begin = command({
  type: "anaams.begin-ritual",
  summary: "Begins a complex spell. The caster's pools go into it now, and what they regain from then on.",
  by: "player",
  fields: { character: field.id, ritual: field.name, vessel: field.line(80).default("") },
  decide({ character: id, ritual: name, vessel }, turn) {
    const mage = mageCalled(turn, id);
    const caster = casterOf(turn.world, id);
    const ritual =
      named(caster.rituals, name) ?? refuse("not-found", `${mage.name} knows no complex spell called “${name}”.`);
    checkFree(turn, mage);
    refuseIf(whyNotRitual(caster, ritual));
    if (vessel === "" && needsVessel(caster, ritual)) {
      refuse(
        "no-vessel",
        `${ritual.name} takes more manna than the pools hold, so name an object or a diagram to store it in.`,
      );
    }
    const { time } = turn.world;
    const project = fedFrom(turn, id, { scene: mage.scene, ritual, began: time, vessel, helpers: [], stored: [] });
    setProject(turn, id, project);
    const ready = readyAt(turn.world, id, project);
    const text =
      ready === undefined
        ? "This land will never give it all the manna that it needs."
        : `It can be cast in ${spanText(ready - time) || "a moment"}.`;
    const title = phrase`${nameOf(mage)} begins ${ritual.name}`;
    turn.tell({ audience: whoKnowsSheet(mage), icon: "magic", title, notes: [{ text }], rule: "anaams-rituals" });
  },
});

const help = command({
  type: "anaams.help-ritual",
  summary:
    "Joins a `caster`'s complex spell, or leaves it. A helper gives their manna of its schools, and shares a failure.",
  by: "player",
  fields: { character: field.id, caster: field.id, helping: z.boolean().default(true) },
  decide({ character: id, caster: casterId, helping }, turn) {
    const helper = turn.played(id);
    const caster = helping ? besides(turn, helper, casterId) : turn.seen(casterId);
    const project = projectOf(turn, caster);
    const others = project.helpers.filter((each) => each !== id);
    if (helping) {
      refuseIf(turn.world.whyNotAct(helper, "mind"));
      checkFree(turn, helper);
    }
    setProject(
      turn,
      casterId,
      helping ? fedFrom(turn, id, { ...project, helpers: [...others, id] }) : { ...project, helpers: others },
    );
    const title = phrase`${nameOf(helper)} ${helping ? "helps" : "no longer helps"} with ${project.ritual.name}`;
    turn.tell({ style: "notice", icon: "magic", audience: whoKnowsSheet(caster), title });
  },
});

const abandon = command({
  type: "anaams.abandon-ritual",
  summary: "Ends a complex spell uncast, as when its vessel is broken. Its manna is lost.",
  by: "player",
  fields: { character: field.id },
  decide({ character: id }, turn) {
    const mage = turn.played(id);
    const { ritual } = projectOf(turn, mage);
    setProject(turn, id);
    tellOfChange(turn, mage, `loses all the manna that was stored for ${ritual.name}`);
  },
});

const finish = command({
  type: "anaams.cast-ritual",
  summary: "Casts a complex spell that has all its manna, with the `aids` that are at hand.",
  by: "player",
  fields: {
    character: field.id,
    aids: z.array(field.name).max(12).default([]),
    targets: z.array(field.id).max(200).default([]),
    faces,
  },
  decide({ character: id, aids, targets, faces }, turn) {
    const mage = mageCalled(turn, id);
    checkFreeOfMishaps(turn, mage);
    const { world } = turn;
    const project = projectOf(turn, mage);
    const { ritual } = project;
    const workers = atWork(world, id, project);
    if (workers.length === 0) refuse("elsewhere", `${ritual.name} can be cast only where it was begun.`);
    if (readyAt(world, id, project) !== world.time) refuse("not-ready", `${ritual.name} is not ready yet.`);
    const intent = targets.length === 0 ? "other" : ritual.harm ? "harm" : ritual.healing ? "heal" : "other";
    const wish = wishOf(turn, mage, { wish: ritual.text || ritual.name, intent, targets });

    turn.host.takeTurn?.(id);
    setProject(turn, id);
    const dice = rollerOf(turn, faces);
    const { line, success } = dice.under(
      mage,
      ritual.name,
      targetForRitual(
        { ...casterOf(world, id), hindered: penaltiesTo("spell", mage) },
        ritual,
        aids,
        workers.length - 1,
      ),
    );
    const school = ritual.schools[0]?.school ?? "";
    const nells = sumBy(ritual.schools, (each) => each.nells);
    function succeed() {
      if (ritual.prepares === undefined) {
        return takeEffect(turn, mage, {
          title: ritual.name,
          wish,
          guide: "",
          dice: ritual.harm ?? ritual.healing ?? "0",
        });
      }
      giveItem(turn, id, { kind: "prepared", name: ritual.name, school, nells: ritual.prepares });
      return { notes: [{ text: "The spell now waits in an item, to be loosed in a duel." }] };
    }
    turn.tell({
      ...together({ rolls: [line] }, success ? succeed() : fail(turn, dice, mage, { school, nells }, workers)),
      audience: whoSees(mage),
      icon: "magic",
      title: phrase`${nameOf(mage)} casts ${ritual.name}`,
      badge: badgeFor(success),
      notable: true,
      rule: "anaams-rituals",
    });
  },
});

export const ritualCommands = [teach, begin, help, abandon, finish];
