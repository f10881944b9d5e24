import { z } from "zod";
import { type Character, nameOf, whoKnowsSheet, whoSees } from "../../../src/kit/character.ts";
import * as field from "../../../src/kit/fields.ts";
import { counted, phrase } from "../../../src/kit/phrase.ts";
import { refuse, refuseIf } from "../../../src/kit/refusal.ts";
import type { Priesthood } from "../caster.ts";
import { MOST_NELLS, nells } from "../content-schema.ts";
import { lifeOf, spendLife } from "../mages/life.ts";
import { drainVessel, priesthoodOf } from "../mages/vessels.ts";
import { diceFor } from "../rules/casting.ts";
import { bedRests, devotionNames, devotions, MADNESS_KILLS, MIRACLE_DIE } from "../rules/life.ts";
import { optionsOf } from "../settings.ts";
import type { Matter, Prayer } from "../state.ts";
import { casterOf, change, command, type Turn, type World } from "../types.ts";
import { amended, landWish, lastWord, matterCalled, open, settle, together, wishFields, wishOf } from "./effects.ts";
import { besides, checkLand, tellOfChange } from "./manna.ts";

const ordain = command({
  type: "anaams.make-priest",
  summary: "Makes a character a priest of a god. The Storyteller can also set their `devotion` and `madness`.",
  by: "player",
  fields: {
    character: field.id,
    god: field.name,
    devotion: z.enum(devotionNames).optional(),
    madness: field.whole(0, MADNESS_KILLS).optional(),
  },
  decide({ character: id, god, ...standing }, turn) {
    const character = turn.actor.storyteller ? turn.played(id) : turn.able(id, "mind");
    const { world } = turn;
    const { priesthood, pools } = casterOf(world, id);
    const own = !priesthood && pools.length === 0 && Object.keys(standing).length === 0;
    if (!turn.actor.storyteller && !(own && optionsOf(world.settings).playersPresets.length > 0)) {
      refuse("forbidden", "Only the Storyteller can do that.");
    }
    if (!world.host.ability(id, "Constitution"))
      refuse("no-constitution", `${character.name} needs a Constitution to be a priest.`);
    const before: Priesthood = priesthood ?? { god, devotion: "ordinary", vessels: [], taint: 0, madness: 0 };
    const after = { ...before, god, ...standing };
    change(turn, id, { priesthood: after });
    tellOfChange(turn, character, `is a priest of ${god} (${devotions[after.devotion].label.toLowerCase()})`);
  },
});

/** The life manna that a prayer can draw on: the body's, or one vessel's. */
function sourceOf(world: World, id: string, vessel: string | undefined): number {
  if (vessel === undefined) return lifeOf(world, id).current;
  return casterOf(world, id).priesthood?.vessels.find((each) => each.id === vessel)?.points ?? 0;
}

/** The most that can be granted, now. A vessel's last point may be the priest's last too. */
export const mostGranted = (world: World, { character, nells, vessel, toTheDeath }: Matter<Prayer>): number =>
  Math.max(0, Math.min(nells, sourceOf(world, character, vessel) - (toTheDeath ? 0 : 1)));

export const likelyGranted = (world: World, prayer: Matter<Prayer>): number =>
  Math.min(
    mostGranted(world, prayer),
    devotions[casterOf(world, prayer.character).priesthood?.devotion ?? "wicked"].grants,
  );

const pray = command({
  type: "anaams.pray",
  summary: "Asks a priest's god for a miracle, offering `nells` of life manna. Its last point needs `toTheDeath`.",
  by: "player",
  fields: {
    character: field.id,
    nells,
    ...wishFields,
    toTheDeath: z.boolean().default(false),
    vessel: field.id.optional(),
  },
  decide({ character: id, nells, toTheDeath, vessel, ...wanted }, turn) {
    const priest = turn.played(id);
    const { world } = turn;
    const { god } = priesthoodOf(world, priest);
    if (vessel === undefined) refuseIf(world.whyNotAct(priest, "mind"));
    checkLand(world, priest);
    const has = sourceOf(world, id, vessel);
    if (nells > has)
      refuse("short-of-life", `There ${has === 1 ? "is" : "are"} only ${counted(has, "nell")} of life to give.`);
    if (nells === has && !toTheDeath)
      refuse("last-point", "That is the last point of that life, so confirm that you mean it.");
    if (world.state.matters.some((each) => each.kind === "prayer" && each.character === id)) {
      refuse("under-way", `${god} has yet to answer the last prayer.`);
    }
    const wish = wishOf(turn, priest, wanted);
    turn.host.takeTurn?.(id);
    open(turn, id, { kind: "prayer", wish, nells, toTheDeath, vessel });
    turn.tell({
      audience: whoSees(priest),
      icon: "magic",
      title: phrase`${nameOf(priest)} prays to ${god}`,
      notes: [
        { text: `“${wish.text}”` },
        { text: `The offer is ${counted(nells, "nell")} of life.`, audience: whoKnowsSheet(priest) },
      ],
      rule: "anaams-priests",
    });
  },
});

const answer = command({
  type: "anaams.answer-prayer",
  summary: "The god's answer: all, some or none of the nells are `granted`. Only those are spent.",
  by: "storyteller",
  fields: { matter: field.id, granted: field.whole(0, MOST_NELLS).optional(), ...lastWord },
  decide({ matter: id, granted: given, text, amount, ...changes }, turn) {
    const { matter, character: priest } = matterCalled(turn, id, "prayer");
    const { world } = turn;
    const granted = given ?? likelyGranted(world, matter);
    const most = mostGranted(world, matter);
    if (granted > most) refuse("too-many", `At most ${counted(most, "nell")} can be granted.`);
    settle(turn, matter);
    const { god } = priesthoodOf(world, priest);
    const wish = amended(turn, priest, matter.wish, changes);
    const miracle = granted > 0 ? landWish(turn, priest, wish, amount ?? diceFor(granted, MIRACLE_DIE)) : {};
    const cost =
      matter.vessel === undefined
        ? spendLife(turn, priest.id, granted)
        : drainVessel(turn, priest, matter.vessel, granted);
    const price = {
      text: `It takes ${granted} of the ${counted(matter.nells, "nell")} offered.`,
      audience: whoKnowsSheet(priest),
    };
    const words = text || (granted > 0 ? `As prayed: ${wish.text}` : "It costs no life.");
    turn.tell({
      ...together({ notes: [{ text: words }] }, miracle, { notes: granted > 0 ? [price, ...cost] : [] }),
      audience: whoSees(priest),
      icon: "magic",
      title: granted > 0 ? phrase`${god} answers ${nameOf(priest)}` : `${god} is silent`,
      notable: granted > 0,
      rule: "anaams-priests",
    });
  },
});

function nurseOf(turn: Turn, patient: Character, nurse: { character: string } | { name: string }) {
  if ("name" in nurse)
    return turn.actor.storyteller ? nurse : refuse("forbidden", "Only the Storyteller can bring in a nurse.");
  const { id, name, side } = besides(turn, patient, nurse.character);
  if (id === patient.id) refuse("own-target", `${name} cannot nurse themselves.`);
  if (side !== "party") turn.played(id);
  return { character: id, name };
}

const care = command({
  type: "anaams.set-care",
  summary: "Says how long a character keeps to bed while life manna mends, and who nurses them.",
  by: "player",
  fields: {
    character: field.id,
    rest: z.enum(bedRests).optional(),
    nurse: z.union([z.strictObject({ character: field.id }), z.strictObject({ name: field.name })]).nullish(),
  },
  decide({ character: id, rest, nurse }, turn) {
    const patient = turn.played(id);
    const carer = nurse && nurseOf(turn, patient, nurse);
    change(turn, id, { ...(rest && { rest }), ...(carer !== undefined && { nurse: carer }) });
    const until = {
      full: "stays in bed until fully mended",
      walking: "stays in bed only until they can walk",
      none: "will not stay in bed",
    };
    if (rest) tellOfChange(turn, patient, until[rest]);
    if (carer !== undefined) tellOfChange(turn, patient, carer ? `is nursed by ${carer.name}` : "has no nurse");
  },
});

const neglect = command({
  type: "anaams.judge-neglect",
  summary: "Says how much life manna a bedridden character loses for want of care.",
  by: "storyteller",
  fields: { matter: field.id, lost: field.whole(0, MOST_NELLS).default(1) },
  decide({ matter: id, lost }, turn) {
    const { matter, character } = matterCalled(turn, id, "neglect");
    settle(turn, matter);
    turn.tell({
      audience: whoKnowsSheet(character),
      icon: "harm",
      title: `${character.name} ${lost > 0 ? `loses ${counted(lost, "nell")} of life` : "hangs on"}, uncared for`,
      notes: spendLife(turn, character.id, lost),
      rule: "anaams-priests",
    });
  },
});

const setLife = command({
  type: "anaams.set-life",
  summary: "Sets a character's life manna.",
  by: "storyteller",
  fields: { character: field.id, life: field.whole(0, MOST_NELLS) },
  decide({ character: id, life }, turn) {
    const character = turn.played(id);
    const { current } = lifeOf(turn.world, id);
    if (turn.world.host.isDead(id)) refuse("dead", `${character.name} is dead.`);
    change(turn, id, { lifeSpent: Math.max(0, lifeOf(turn.world, id).full - Math.max(life, 1)), mended: 0 });
    const notes = life === 0 ? spendLife(turn, id, 1) : [];
    const title = `${character.name}’s life manna: ${current} → ${lifeOf(turn.world, id).current}`;
    turn.tell({ style: "notice", icon: "pen", audience: whoKnowsSheet(character), title, notes });
  },
});

export const priestCommands = [ordain, pray, answer, care, neglect, setLife];
