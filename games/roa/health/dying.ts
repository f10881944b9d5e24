import { everyoneIn } from "../../../src/kit/cast.ts";
import { hasCondition, nameOf, whoSees } from "../../../src/kit/character.ts";
import * as field from "../../../src/kit/fields.ts";
import type { Happening } from "../../../src/kit/module.ts";
import { counted, phrase } from "../../../src/kit/phrase.ts";
import { refusal, type Refusal, refuse, refuseIf } from "../../../src/kit/refusal.ts";
import type { Ask } from "../../../src/kit/rolls.ts";
import { DAY } from "../../../src/kit/time.ts";
import { PETRIFIED, SWALLOWED } from "../character/conditions.ts";
import { fullHealth, isDead, isDown } from "../character/health.ts";
import { whyNotAct } from "../character/magic.ts";
import { checkLines } from "../rolls/attempts.ts";
import { withLuck } from "../rolls/luck.ts";
import { DAYS_TO_LIVE, SURVIVAL_DIE, survivalTarget } from "../rules/damage.ts";
import { optionsOf } from "../settings.ts";
import type { RoaCharacter } from "../sheet.ts";
import type { Tending } from "../state.ts";
import { characterIn, command, type Due, type Landing, type Turn, type World } from "../types.ts";
import { setDamage } from "./falling.ts";

export function whyNotTend(patient: RoaCharacter): Refusal | undefined {
  if (isDead(patient)) return refusal("dead", `${patient.name} is dead.`);
  if (hasCondition(patient, SWALLOWED)) return refusal("swallowed", `${patient.name} is inside a monster.`);
  if (!isDown(patient)) return refusal("not-down", `${patient.name} is conscious, and needs only rest.`);
  const { wound } = patient.sheet;
  return wound && wound.kind !== "bleeding"
    ? refusal("tended", `${patient.name} has had all that first aid can do.`)
    : undefined;
}

export const tendCommand = command({
  type: "roa.tend",
  summary: "Gives first aid outside a fight. It stops the bleeding, and the patient makes the survival check.",
  by: "player",
  fields: { character: field.id.optional(), target: field.id },
  decide({ character, target }, turn) {
    const patient = turn.seen(target);
    const helper = character === undefined ? undefined : turn.played(character);
    if (!helper && !turn.actor.storyteller) refuse("invalid", "Say which character gives the first aid.");
    if (helper && helper.scene !== patient.scene) refuse("elsewhere", `${patient.name} is in another scene.`);
    if (helper && patient.scene in turn.world.state.fights)
      refuse("in-fight", "In a fight, first aid is your order for the round.");
    refuseIf((helper && whyNotAct(helper)) ?? whyNotTend(patient));
    if (turn.world.actions.some((action) => action.type === "tending" && action.patient === target)) {
      refuse("under-way", `${patient.name} is being tended already.`);
    }
    const characters = [target, ...(character === undefined ? [] : [character])];
    turn.begin(
      { type: "tending", patient: target, helper: character },
      { title: `First aid for ${patient.name}`, audience: whoSees(patient), characters },
    );
  },
});

export function resumeTending({ patient: id, helper }: Tending, ask: Ask, world: World): Landing | undefined {
  const patient = characterIn(world, id);
  const audience = whoSees(patient);
  const needed = survivalTarget(patient.sheet.abilities.constitution);
  const question = {
    key: `${id}/survival`,
    character: id,
    purpose: "Survival check",
    notation: SURVIVAL_DIE,
    needed,
    audience,
  };
  const rolls = withLuck(ask, optionsOf(world.settings), patient, question);
  if (!rolls) return undefined;
  const lives = rolls.some(({ total }) => total <= needed.total);

  return (turn) => {
    if (whyNotTend(characterIn(turn.world, id))) return;
    const days = lives
      ? 0
      : turn.roll({ purpose: "Days to live", notation: DAYS_TO_LIVE, audience: "storyteller" }).total;
    turn.change(id, {
      type: "wound",
      wound: lives ? { kind: "tended" } : { kind: "fatal", dies: turn.world.time + days * DAY },
    });
    const outlook = lives ? "will recover with rest" : "will die within six days, unless healed by magic";
    turn.tell({
      audience,
      icon: "harm",
      title:
        helper === undefined
          ? `${patient.name} is tended`
          : phrase`${nameOf(characterIn(world, helper))} tends ${patient.name}`,
      badge: lives ? { text: "Will live", tone: "good" } : { text: "Fatal wound", tone: "fumble" },
      rolls: checkLines(patient, rolls, needed, "Survival check"),
      notes: [
        { text: `The bleeding stops. ${patient.name} ${outlook}.` },
        ...(lives ? [] : [{ text: `It will be ${counted(days, "day")}.`, audience: "storyteller" } as const]),
      ],
      rule: "dying",
    });
  };
}

function worsen(turn: Turn, id: string, toDeath: boolean): Happening[] {
  const character = characterIn(turn.world, id);
  const { name, side, sheet } = character;
  setDamage(turn, id, toDeath ? 2 * fullHealth(sheet) : sheet.damage + 1, "bleeding");
  const dead = isDead(characterIn(turn.world, id));
  const text = dead ? `${name} dies of their wounds.` : `${name} is bleeding to death, and needs first aid.`;
  return dead || side === "party" ? [{ text, audience: whoSees(character), stops: side === "party" }] : [];
}

export const woundsDue = (world: World): Due[] =>
  everyoneIn(world.characters)
    .filter(({ sheet }) => sheet.wound)
    .flatMap((character) => {
      const {
        id,
        sheet: { wound },
      } = character;
      if (!wound || wound.kind === "tended" || hasCondition(character, PETRIFIED)) return [];
      const time = wound.kind === "fatal" ? wound.dies : wound.next;
      // One who has been stone takes up where they left off.
      return [
        {
          time: Math.max(time, world.time + 1),
          character: id,
          happen: (turn: Turn) => worsen(turn, id, wound.kind === "fatal"),
        },
      ];
    });
