import { blowsOfMagic } from "../../../../src/kit/blows.ts";
import type { Note } from "../../../../src/kit/card.ts";
import { nameOf, whoKnowsSheet } from "../../../../src/kit/character.ts";
import { phrase, type Phrase, secret } from "../../../../src/kit/phrase.ts";
import type { Ask, Topic } from "../../../../src/kit/rolls.ts";
import { plus } from "../../../../src/kit/tally.ts";
import { DAY } from "../../../../src/kit/time.ts";
import { mana } from "../../character/magic.ts";
import { skillChance, skillOf } from "../../character/skills.ts";
import { isWatched } from "../../combat/distances.ts";
import { host, inflict } from "../../health/wounds.ts";
import { attempt, badgeFor, linesFor, type Tried } from "../../rolls/attempts.ts";
import { awardInFight } from "../../rolls/learning.ts";
import { ABORT_MARGIN, castingSeconds, manaCost } from "../../rules/casting.ts";
import { taskExperience } from "../../rules/experience.ts";
import { branchSkill } from "../../rules/magic.ts";
import { outcomeOf, succeeds } from "../../rules/skill-roll.ts";
import { optionsOf } from "../../settings.ts";
import type { RoaCharacter } from "../../sheet.ts";
import { characterIn, type Landing, type Turn, type World } from "../../types.ts";
import { recharge } from "../items/stores.ts";
import { offersToReveal } from "../lasting/curses.ts";
import type { SpellCast } from "../types.ts";
import { castingChance } from "./chance.ts";
import { release, targetsText } from "./effects.ts";
import { miscast, misfire } from "./miscast.ts";
import { sensed, spellName } from "./sensing.ts";
import { surroundingsOf } from "./surroundings.ts";
import { type Result, saying, seemsOnlySong, together, whoSeesRolls, type Working } from "./working.ts";

export const abortTopic: Topic = {
  key: "roa.abort",
  name: "When a spell can still be stopped",
  options: [
    { value: "abort", label: "Stop it safely" },
    { value: "go-on", label: "Let it go wrong" },
  ],
};

/** The casting roll, and for a bard the song and the instrument too. */
function triesFor(world: World, caster: RoaCharacter, casting: SpellCast) {
  const { spell } = casting;
  const needed = plus(
    castingChance(caster, casting, surroundingsOf(world, caster.scene)),
    ...(casting.adjustment ? [casting.adjustment] : []),
  );
  const music = spell.magic === "bard" ? ["Singing", "Musical instrument"] : [];
  return [
    {
      key: `${caster.id}/cast`,
      roller: caster,
      purpose: `Cast ${spell.name}`,
      needed,
      audience: whoSeesRolls({ source: caster, spell }),
    },
    ...music.map((skill) => ({
      key: `${caster.id}/${skill}`,
      roller: caster,
      purpose: skill,
      needed: skillChance(caster, skillOf(caster.sheet, skill, world.content)),
    })),
  ];
}

type Upshot = Result & {
  readonly castForth: boolean;
  readonly works?: boolean;
  readonly taken?: readonly RoaCharacter[];
};

function upshotOf(working: Working, casting: SpellCast, [roll, ...music]: readonly Tried[]): Upshot | undefined {
  const { ask, world, options, source, spell } = working;
  const targets = casting.targets.flatMap((id) => world.characters[id] ?? []);
  if (casting.accident) return miscast(working, targets);
  if (casting.flaw) return misfire(working, targets, casting.flaw);
  if (!music.every(succeeds))
    return {
      ...saying({ text: "The music falters, and no magic comes.", audience: whoKnowsSheet(source) }),
      castForth: false,
    };
  if (!roll || succeeds(roll)) {
    const { into } = casting;
    const result =
      into === undefined
        ? release(working, targets)
        : { apply: (turn: Turn) => recharge(turn, source.id, into, spell) };
    return result && { ...result, castForth: true, works: true };
  }
  if (options.rules === "quick-start") return { castForth: false };
  const purpose = `${spell.name} is slipping on a roll of ${roll.face}, but there is time to stop it. The mana is gone either way.`;
  const choice = {
    key: `${source.id}/abort`,
    character: source.id,
    topic: abortTopic,
    purpose,
    audience: whoKnowsSheet(source),
  };
  const answer = roll.face - roll.chance <= ABORT_MARGIN ? ask.choose(choice) : "go-on";
  if (answer === undefined) return undefined;
  if (answer === "abort")
    return {
      ...saying({ text: `${source.name} stops it in time.`, audience: whoKnowsSheet(source) }),
      castForth: false,
    };
  if (spell.deadly) return { apply: (turn) => host(turn).kill(source.id), castForth: false };
  return miscast(working, targets.length > 0 ? targets : [source]);
}

function titleOf(
  caster: RoaCharacter,
  { spell, by, accident, into }: SpellCast,
  { works, taken = [] }: Upshot,
): Phrase {
  const name = spellName(caster, spell.name);
  if (accident) return phrase`${name} gets away from ${nameOf(caster)}`;
  const others = taken.filter(({ id }) => id !== caster.id);
  const on = into !== undefined ? " into an item" : others.length > 0 ? ` on ${targetsText(taken)}` : "";
  // To the untrained a bard's spell is a song, until something happens.
  if (seemsOnlySong(caster, spell)) return phrase`${nameOf(caster)} sings`;
  return phrase`${by === undefined || caster.hidden ? nameOf(caster) : by} ${works ? "casts" : "fails to cast"} ${name}${on}`;
}

/** What the casting did for the caster, and to the place. */
function aftermath(turn: Turn, casting: SpellCast, roll: Tried, works: boolean): Note[] {
  const { spell, substitute } = casting;
  const caster = characterIn(turn.world, casting.caster);
  const { id, scene, sheet } = caster;
  const { state, time } = turn.world;
  const cost = manaCost(spell.level, casting, surroundingsOf(turn.world, scene).mana);
  turn.record({ type: "drained", scene, until: Math.max(state.drained[scene] ?? 0, time + cost * DAY) });
  if (works && !sheet.awakened) turn.change(id, { type: "set", fields: { awakened: true } });
  const share = taskExperience(roll.needed.total) / spell.branches.length;
  const cast = `spell ${state.fights[scene]?.round ?? 0}`;
  // After a line about a target, it would read as the target's mana.
  const whose = casting.targets.some((each) => each !== id) ? `${caster.name}: ` : "";
  return [
    ...(works && substitute !== undefined
      ? [
          {
            text: `${substitute} stood in for its material, so give it a side effect.`,
            audience: "storyteller",
          } as const,
        ]
      : []),
    { text: `${whose}${cost} mana spent, ${mana(sheet, spell.magic)} left.`, audience: whoKnowsSheet(caster) },
    ...spell.branches.flatMap((branch) => awardInFight(turn, id, cast, branchSkill(spell.magic, branch), share)),
  ];
}

export function resumeCasting(casting: SpellCast, ask: Ask, world: World): Landing | undefined {
  const { spell, by, accident, weapon } = casting;
  const caster = characterIn(world, casting.caster);
  const options = optionsOf(world.settings);
  const tried = attempt(ask, options, by === undefined && !accident ? triesFor(world, caster, casting) : []);
  if (!tried) return undefined;
  const working = {
    ask,
    world,
    options,
    key: `${caster.id}/spell`,
    source: caster,
    spell,
    weapon,
    unattended: by !== undefined,
    fills: casting.fills !== undefined,
  };
  const upshot = upshotOf(working, casting, tried);
  if (!upshot) return undefined;
  const isUnwatched = (id: string) => !isWatched(world, world.characters[id] ?? caster);
  const unseen = isUnwatched(caster.id) && (!upshot.castForth || casting.targets.every(isUnwatched));
  const senses = unseen
    ? []
    : sensed(ask, world, caster, casting, upshot.castForth ? manaCost(spell.level, casting) : undefined);
  if (!senses) return undefined;

  const [roll] = tried;
  const { rolls, outcomes, apply } = together([upshot]);
  return (turn) => {
    // In a fight the round has moved the clock, and a chant of days has had its time.
    const timed =
      roll &&
      casting.chant !== "days" &&
      !caster.hidden &&
      caster.side === "party" &&
      !(caster.scene in world.state.fights);
    const meanwhile = timed
      ? turn.passTime({ seconds: castingSeconds(spell.level, casting, spell.castingRounds), spent: "adventuring" })
      : [];
    const before = turn.world;
    const { curses } = characterIn(turn.world, caster.id).sheet;
    const notes = [...meanwhile, ...outcomes.flatMap((each) => inflict(turn, each)), ...apply(turn)];
    if (turn.imagined) return;
    const song = seemsOnlySong(caster, spell);
    const lines = tried.flatMap((each, index) => linesFor(each, outcomeOf(each), index > 0 ? each.purpose : undefined));
    const deed = {
      by: caster,
      with: song ? secret(spell.name, "a song") : spellName(caster, spell.name),
      roll: lines.find(({ needed }) => needed),
    };
    // A song shows neither that it failed nor whom it took, and a miscast does not show whom it took.
    const shown = {
      works: song || upshot.works === true,
      outcomes,
      taken: (upshot.works && !song && upshot.taken) || [],
    };
    turn.tell({
      audience: unseen ? "storyteller" : "everyone",
      icon: song ? "person" : "magic",
      title: titleOf(caster, casting, upshot),
      success: upshot.works ?? false,
      badge:
        roll && !caster.hidden && !song
          ? badgeFor(upshot.works || !succeeds(roll) ? outcomeOf(roll) : "failure")
          : undefined,
      rolls: [...lines, ...rolls],
      blows: blowsOfMagic(deed, shown, before, turn.world),
      outcomes,
      notes: [...notes, ...senses, ...(roll ? aftermath(turn, casting, roll, upshot.works ?? false) : [])],
      offers: offersToReveal(characterIn(turn.world, caster.id), curses),
      rule: song ? undefined : by !== undefined ? "magic-items" : upshot.works ? "casting" : "miscasts",
    });
  };
}
