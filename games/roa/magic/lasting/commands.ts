import { z } from "zod";
import { hasCondition, nameOf, whoKnowsSheet, whoSees } from "../../../../src/kit/character.ts";
import * as field from "../../../../src/kit/fields.ts";
import { lookUp } from "../../../../src/kit/keyed.ts";
import { phrase, secret } from "../../../../src/kit/phrase.ts";
import { refuse, refuseIf } from "../../../../src/kit/refusal.ts";
import type { Ask } from "../../../../src/kit/rolls.ts";
import { DAY } from "../../../../src/kit/time.ts";
import { UNRESISTING } from "../../character/conditions.ts";
import { isAware, isDead, isDown } from "../../character/health.ts";
import { whyNotAct } from "../../character/magic.ts";
import { fallingOf } from "../../health/falling.ts";
import { ROUND_SECONDS } from "../../rules/combat.ts";
import { optionsOf } from "../../settings.ts";
import type { Action } from "../../state.ts";
import { characterIn, command, type Landing, type Turn, type World } from "../../types.ts";
import { contest, defenceSkill } from "../casting/defence.ts";
import { endLasting, setLasting, suspend } from "./spells.ts";

// What can be done about a spell that is in force, or that is to come.

const spellOn = { character: field.id, spell: field.id };

function lastingOn(turn: Turn, character: string, id: string) {
  const holder = turn.seen(character);
  const lasting = holder.sheet.lasting.find((each) => each.id === id && (turn.actor.storyteller || !each.miscast));
  return lasting ? { holder, lasting } : refuse("not-found", "That spell is no longer in force.");
}

/** A spell answers only to its caster, who has to be near. */
function ownSpell(turn: Turn, character: string, id: string) {
  const { holder, lasting } = lastingOn(turn, character, id);
  if (turn.actor.storyteller) return { holder, lasting };
  if (!turn.actor.characters.includes(lasting.caster)) refuse("forbidden", "Only its caster can do that.");
  const caster = turn.able(lasting.caster, "mind");
  return caster.scene === holder.scene ? { holder, lasting } : refuse("elsewhere", `${caster.name} cannot reach it.`);
}

const sustain = command({
  type: "roa.sustain",
  summary: "Has a spell's caster pay its level again each time that it would end, for as long as their mana lasts.",
  by: "player",
  fields: { ...spellOn, on: z.boolean() },
  decide({ character, spell, on }, turn) {
    const { holder, lasting } = ownSpell(turn, character, spell);
    if (lasting.until === undefined) refuse("invalid", `${lasting.spell.name} is permanent.`);
    setLasting(turn, holder.id, { ...lasting, sustained: on });
  },
});

const end = command({
  type: "roa.end-spell",
  summary: "Ends a spell that is on a character.",
  by: "player",
  fields: spellOn,
  decide({ character, spell }, turn) {
    const { holder, lasting } = ownSpell(turn, character, spell);
    endLasting(turn, holder.id, spell);
    const ours = lookUp(turn.world.characters, lasting.caster)?.side === "party";
    const audience = lasting.miscast ? "storyteller" : ours ? whoSees(holder) : whoKnowsSheet(holder);
    const name = ours ? lasting.spell.name : secret(lasting.spell.name, "A spell");
    turn.tell({
      style: "notice",
      icon: "magic",
      audience,
      title: phrase`${name} on ${holder.name} ends`,
      notes: fallingOf(turn, holder),
    });
  },
});

const throwOff = command({
  type: "roa.throw-off",
  summary: "Tries Magic Defense again against a spell that got through. It can be tried once a round, even asleep.",
  by: "player",
  fields: spellOn,
  decide({ character, spell }, turn) {
    turn.played(character);
    const { holder, lasting } = lastingOn(turn, character, spell);
    const { time, state } = turn.world;
    if (isDead(holder)) refuseIf(whyNotAct(holder));
    if (lasting.resisted === undefined || defenceSkill(holder, lasting.spell).total <= 0)
      refuse("no-defence", `${holder.name} has no Magic Defense against that.`);
    if (time < lasting.resisted + ROUND_SECONDS && holder.scene in state.fights)
      refuse("too-soon", `${holder.name} has tried already this round.`);
    setLasting(turn, character, { ...lasting, resisted: time });
    const caster = lookUp(turn.world.characters, lasting.caster);
    const presser = caster?.scene === holder.scene && !isDown(caster) ? caster.id : undefined;
    turn.begin(
      { type: "struggle", holder: character, spell, presser },
      {
        title: phrase`${nameOf(holder)} fights a spell`,
        audience: whoSees(holder),
        characters: [character, presser ?? character],
        tapped: character,
      },
    );
  },
});

export function resumeStruggle(
  { holder: id, spell: lastingId, presser }: Action & { type: "struggle" },
  ask: Ask,
  world: World,
): Landing | undefined {
  const holder = characterIn(world, id);
  const lasting = holder.sheet.lasting.find((each) => each.id === lastingId);
  if (!lasting) return () => undefined;
  // With its caster gone, the spell's own roll is made in the holder's name, and never for luck.
  const source =
    presser === undefined ? { ...holder, sheet: { ...holder.sheet, hero: false } } : characterIn(world, presser);
  const fought = contest(
    {
      ask,
      world,
      options: optionsOf(world.settings),
      key: lastingId,
      source,
      spell: lasting.spell,
      unattended: presser === undefined,
    },
    holder,
  );
  if (!fought) return undefined;
  return (turn) => {
    const meanwhile =
      holder.scene in world.state.fights || holder.side !== "party"
        ? []
        : turn.passTime({ seconds: ROUND_SECONDS, spent: "adventuring" });
    const held = characterIn(turn.world, id).sheet.lasting.find((each) => each.id === lastingId && each.enchanted);
    if (fought.won && held) suspend(turn, id, held, turn.world.time + DAY);
    else if (fought.won) endLasting(turn, id, lastingId);
    const still = fought.won && held ? [{ text: "It is an enchantment, and will be back in a day." }] : [];
    const title = phrase`${nameOf(holder)} ${fought.won ? "throws off" : "cannot throw off"} a spell`;
    turn.tell({
      audience: whoSees(holder),
      icon: "magic",
      title,
      rolls: fought.rolls,
      notes: [...meanwhile, ...still, ...fallingOf(turn, holder)],
      rule: "magic-defence",
    });
  };
}

const resist = command({
  type: "roa.resist-magic",
  summary: "With `on` false, a character lets every spell in while they are awake. With it true, they resist again.",
  by: "player",
  fields: { character: field.id, on: z.boolean() },
  decide({ character, on }, turn) {
    const target = turn.played(character);
    if (hasCondition(target, UNRESISTING) !== on) return;
    if (!on && !isAware(target)) refuse("helpless", `${target.name} is in no state to choose.`);
    if (on) turn.endCondition(character, UNRESISTING);
    else turn.setCondition(character, { name: UNRESISTING });
    const title = `${target.name} ${on ? "resists magic again" : "stops resisting magic"}`;
    turn.tell({ style: "notice", icon: "magic", audience: whoSees(target), title });
  },
});

export const inForceCommands = [sustain, end, throwOff, resist];
