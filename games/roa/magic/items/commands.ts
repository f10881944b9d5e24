import { type Effort, hasCondition, whoKnowsSheet, whoSees } from "../../../../src/kit/character.ts";
import * as field from "../../../../src/kit/fields.ts";
import { capitalise, listed, sameName } from "../../../../src/kit/phrase.ts";
import { refusal, type Refusal, refuse, refuseIf } from "../../../../src/kit/refusal.ts";
import { whyNoOwnMagic } from "../../../../src/kit/settings.ts";
import { SILENCED } from "../../character/conditions.ts";
import { helplessness } from "../../character/health.ts";
import { isMagicUser } from "../../character/magic.ts";
import { answersTo, isMeantFor } from "../../character/powers.ts";
import { whyCompelled, whyNoOrder, whyNotAgain } from "../../combat/orders.ts";
import type { Gear, RoaCharacter } from "../../sheet.ts";
import { command, type Turn } from "../../types.ts";
import { aim, aimed, beginCasting } from "../casting/begin.ts";
import { surroundingsOf } from "../casting/surroundings.ts";
import { gearOf, item, type Way, wayFields } from "../fields.ts";
import { chargesFor, type Power } from "../types.ts";
import { addPower, changePower, nameFor, tellOfPower, withKnown } from "./powers.ts";
import { setTraits, usesIn, withStore } from "./stores.ts";

type Commanded = Power & { kind: "on-command" };

const storeOf = ({ traits }: Gear, power: Commanded) => traits.stores?.find(({ id }) => id === power.store);

function whyNotInvoke(turn: Turn, holder: RoaCharacter, gear: Gear, power: Commanded): Refusal | undefined {
  const store = storeOf(gear, power);
  if (surroundingsOf(turn.world, holder.scene).mana === "dead")
    return refusal("dead-place", "There is no mana here, and no magic works.");
  return (
    whyNoOwnMagic(turn.world.settings) ??
    (store && usesIn(store, power.spell) === 0 ? refusal("spent", `${power.name} is spent.`) : undefined)
  );
}

/** In a fight, an item's spell is its holder's deed for the round. */
function whyNotNow({ world, actor }: Turn, holder: RoaCharacter): Refusal | undefined {
  if (!(holder.scene in world.state.fights)) return undefined;
  return world.actions.some((action) => action.type === "round" && action.scene === holder.scene)
    ? refusal("rolling", "The round is being rolled.")
    : (whyNoOrder(holder, "cast") ??
        whyNotAgain(world, holder) ??
        (actor.storyteller ? undefined : whyCompelled(holder)));
}

/** A potion goes down its holder's throat, or a friend's, or that of someone who cannot refuse it. */
function drinkerOf(turn: Turn, holder: RoaCharacter, { target, targets = [] }: Way): RoaCharacter {
  const drinker = turn.seen(target ?? targets[0] ?? holder.id);
  return drinker.side === holder.side || helplessness(drinker)
    ? drinker
    : refuse("not-an-ally", `${drinker.name} will not drink that.`);
}

function tellOfStirring(turn: Turn, holder: RoaCharacter, gear: Gear, power: Commanded): void {
  setTraits(turn, holder.id, gear, { powers: withKnown(gear.traits.powers ?? [], power) });
  const title = `${capitalise(nameFor(holder, gear))} answers to the word, but has nothing to work on`;
  turn.tell({ style: "notice", icon: "magic", audience: whoSees(holder), title });
}

function invoke(turn: Turn, holder: RoaCharacter, gear: Gear, power: Commanded, way: Way): void {
  const { powers = [], consumed } = gear.traits;
  const store = storeOf(gear, power);
  const cost = store ? chargesFor(store, power.spell) : 0;
  const drinker = consumed === "potion" ? drinkerOf(turn, holder, way) : undefined;
  const aim = drinker ? { target: drinker.id, weapon: way.weapon } : way;
  const casting = aimed(turn, holder, { ...power.spell, magic: "wizard", ...(drinker && { range: "touch" }) }, aim);
  if (consumed) turn.useUp(holder.id, gear.id);
  else
    setTraits(turn, holder.id, gear, {
      powers: withKnown(powers, power),
      ...(store && withStore(gear.traits, { ...store, charges: store.charges - cost })),
    });
  if (power.flaw)
    turn.tell({
      style: "notice",
      icon: "magic",
      audience: "storyteller",
      title: `${capitalise(nameFor(holder, gear))} is used. Its flaw: ${power.flaw}`,
    });
  if (holder.scene in turn.world.state.fights) {
    const order = { kind: "other", text: `Uses the ${gear.name.toLowerCase()}`, done: true } as const;
    turn.record({ type: "ordered", scene: holder.scene, character: holder.id, order });
  }
  beginCasting(turn, { ...casting, by: nameFor(holder, gear), flaw: power.distortion });
}

/** A wrong word, a spent item and a plain one all read the same. */
const tellOfNothing = (turn: Turn, holder: RoaCharacter, gear: Gear, verb: "speaks to" | "tries") =>
  turn.tell({
    style: "notice",
    icon: "magic",
    title: `${holder.name} ${verb} the ${gear.name.toLowerCase()}, and nothing happens`,
    audience: whoSees(holder),
  });

/** Only the Storyteller learns why an item that should have worked did not. */
function tellOfBalking(turn: Turn, holder: RoaCharacter, gear: Gear): void {
  const { onlyFor: group = "" } = gear.traits;
  const card = { icon: "magic", audience: "storyteller", rule: "magic-items" } as const;
  if (isMeantFor(holder, gear)) {
    turn.tell({ ...card, title: `${nameFor(holder, gear)} has flickered out` });
    return;
  }
  const command = { type: "roa.set-kin", character: holder.id, group };
  const offers = [{ label: `Count ${holder.name} among them`, command }];
  turn.tell({ ...card, title: `${nameFor(holder, gear)} is only for ${group}`, offers });
}

const aiming = { target: wayFields.target, targets: wayFields.targets, weapon: wayFields.weapon };

/** A word or a thought needs no hands. A potion and a scroll do. */
function holding(turn: Turn, character: string, belonging: string, effort: Effort) {
  const gear = gearOf(turn.played(character), belonging);
  const holder = turn.able(character, gear.traits.consumed ? "body" : effort);
  return { holder, gear, powers: gear.quantity > 0 ? (gear.traits.powers ?? []) : [] };
}

const sayWord = command({
  type: "roa.say-word",
  summary: "Speaks a command word to a belonging. The right one casts its spell, with no roll and no mana.",
  by: "player",
  fields: { ...item, word: field.name, ...aiming },
  decide({ character, belonging, word, ...way }, turn) {
    const { holder, gear, powers } = holding(turn, character, belonging, "mind");
    if (hasCondition(holder, SILENCED)) refuse("silenced", `${holder.name} is silenced.`);
    refuseIf(whyNotNow(turn, holder));
    for (const id of [way.target ?? [], way.targets ?? []].flat()) turn.seen(id);
    const power = powers.find((each) => each.kind === "on-command" && sameName(each.word ?? "", word));
    const ready = power?.kind === "on-command" && !whyNotInvoke(turn, holder, gear, power);
    if (ready && answersTo(holder, gear)) {
      // A refusal would tell that the word is right, and leave no mark in the story.
      const missed = power.known ? undefined : aim(turn.world, holder, { ...power.spell, magic: "wizard" }, way);
      if (missed && "code" in missed) tellOfStirring(turn, holder, gear, power);
      else invoke(turn, holder, gear, power, way);
      return;
    }
    tellOfNothing(turn, holder, gear, "speaks to");
    if (ready) tellOfBalking(turn, holder, gear);
  },
});

const usePower = command({
  type: "roa.use-power",
  summary:
    "Uses a known power, or turns a lasting one on or off. Without a `power`, drinks a potion, known or not, or gives it to a `target`.",
  by: "player",
  fields: { ...item, power: field.id.optional(), ...aiming },
  decide({ character, belonging, power: id, ...way }, turn) {
    const { holder, gear, powers } = holding(turn, character, belonging, "mind");
    const chosen = (each: Power) =>
      id === undefined ? gear.traits.consumed === "potion" : each.id === id && (each.known || turn.actor.storyteller);
    const power = powers.find(chosen) ?? refuse("not-found", `${gear.name} has no such power.`);
    if (power.kind === "on-command") {
      if (power.word !== undefined && hasCondition(holder, SILENCED)) refuse("silenced", `${holder.name} is silenced.`);
      refuseIf(whyNotNow(turn, holder) ?? whyNotInvoke(turn, holder, gear, power));
      if (answersTo(holder, gear)) invoke(turn, holder, gear, power, way);
      else {
        tellOfNothing(turn, holder, gear, "tries");
        tellOfBalking(turn, holder, gear);
      }
      return;
    }
    if (!power.switch) refuse("invalid", `${power.name} cannot be turned off.`);
    const turned = { ...power, switch: power.switch === "on" ? "off" : "on" } as const;
    setTraits(turn, character, gear, { powers: powers.map((each) => (each === power ? turned : each)) });
    tellOfPower(turn, holder, gear, power, `turns ${turned.switch}`);
  },
});

const readRunes = command({
  type: "roa.read-runes",
  summary: "Has a magic user look an item over. Runes on it tell the powers that they mark.",
  by: "player",
  fields: item,
  decide({ character, belonging }, turn) {
    const { holder, gear, powers } = holding(turn, character, belonging, "body");
    if (!isMagicUser(holder.sheet)) refuse("untrained", `${holder.name} knows no magic.`);
    const read = powers.map((power) => (power.runes ? { ...power, known: true } : power));
    const names = [...new Set(powers.filter(({ runes }) => runes).map(({ name }) => name))];
    if (names.length > 0) setTraits(turn, character, gear, { powers: read });
    const found = names.length > 0 ? `runes of ${listed(names)}` : "no runes";
    turn.tell({
      style: "notice",
      icon: "magic",
      audience: whoKnowsSheet(holder),
      title: `${holder.name} finds ${found} on the ${gear.name.toLowerCase()}`,
    });
  },
});

const breakItem = command({
  type: "roa.break-item",
  summary: "Breaks a belonging, and so ends its magic, unless it is eternal or indestructible.",
  by: "player",
  fields: item,
  decide({ character, belonging }, turn) {
    const { holder, gear, powers } = holding(turn, character, belonging, "body");
    const { wards = [] } = gear.traits;
    const notice = { style: "notice", icon: "harm", audience: whoSees(holder) } as const;
    if (wards.includes("indestructible")) {
      turn.tell({ ...notice, title: `${nameFor(holder, gear)} cannot be broken` });
      return;
    }
    turn.useUp(character, belonging);
    const { weapon, armor, shield, book, ...magic } = gear.traits;
    const left = wards.includes("eternal") ? magic : { ruined: powers.length > 0 };
    turn.give(character, { name: `Broken ${gear.name.toLowerCase()}`.slice(0, 80), quantity: 1, traits: left });
    turn.tell({ ...notice, title: `${nameFor(holder, gear)} is broken` });
  },
});

export const itemCommands = [addPower, changePower, sayWord, usePower, readRunes, breakItem];
