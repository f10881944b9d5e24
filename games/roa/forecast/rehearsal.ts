import { listed } from "../../../src/kit/phrase.ts";
import type { Rehearsal } from "../../../src/kit/rehearsal.ts";
import { ASLEEP, isDown } from "../character/health.ts";
import { combatantOf } from "../combat/exchanges.ts";
import { endRound } from "../combat/fight.ts";
import { castOf, keptTargets, standingOrder } from "../combat/orders.ts";
import { lastingDue } from "../magic/lasting/spells.ts";
import { ROUND_SECONDS } from "../rules/combat.ts";
import { tactics } from "../rules/tactics.ts";
import { optionsOf } from "../settings.ts";
import type { RoaCharacter } from "../sheet.ts";
import type { Fight } from "../state.ts";
import type { RoaTypes, Turn, World } from "../types.ts";
import { Brawl } from "./brawl.ts";
import { narratedSpells, spellOrder, spellsLeft } from "./casters.ts";
import { endingOf, MOST_ROUNDS, winnerOf } from "./ending.ts";

function fightOf(turn: Turn): Fight {
  const { scene, state } = turn.world;
  const fight = state.fights[scene];
  if (fight) return fight;
  turn.record({ type: "fight-began", scene });
  return fightOf(turn);
}

/** Nothing about them can change but their health and their missiles. */
function isPlain(world: World, fight: Fight, character: RoaCharacter): boolean {
  if (isDown(character)) return true;
  const { kind, tactic: name, target = "" } = standingOrder(world, fight, character);
  const tactic = name && tactics[name];
  const aimedAt = world.characters[target];
  return (
    !["cast", "tend", "flee", "other"].includes(kind) &&
    !(tactic && (tactic.condition ?? tactic.disarms)) &&
    !(aimedAt && isDown(aimedAt) && fight.orders[character.id]?.round === fight.round) &&
    character.conditions.every(({ name, until }) => until === undefined && name !== ASLEEP) &&
    character.sheet.lasting.every(({ weapon }) => weapon === undefined)
  );
}

function brawlIn(world: World, fight: Fight): Brawl | undefined {
  const cast = castOf(world, world.scene);
  const lapses = lastingDue(world).some(({ time }) => time <= world.time + MOST_ROUNDS * ROUND_SECONDS);
  if (lapses || !cast.every((each) => isPlain(world, fight, each))) return undefined;
  return new Brawl(
    world,
    fight,
    cast,
    keptTargets(
      fight,
      cast,
      cast.map((each) => standingOrder(world, fight, each)),
    ),
  );
}

function leftOut({ settings }: World, cast: readonly RoaCharacter[], spells: boolean): string[] {
  const narrated = spells ? narratedSpells(cast) : [];
  const described = [
    ...new Set(
      cast
        .filter(({ side, notes }) => side === "foe" && notes !== "")
        .map(({ name }) => name.replace(/ (\d+|[A-Z]+)$/, "")),
    ),
  ];
  return [
    ...(narrated.length > 0 ? [`What ${listed(narrated)} ${narrated.length === 1 ? "does" : "do"} by narration`] : []),
    ...(described.length > 0 ? [`Anything in the notes on ${listed(described)}`] : []),
    ...(optionsOf(settings).luck ? ["Luck"] : []),
    "Morale, the use of items, and what the Storyteller makes of fumbles",
  ];
}

/** With `shortcut` off, every round goes through the table's whole machinery. A test holds the two equal. */
export function rehearse(opening: Turn, { spells }: { spells: boolean }, shortcut = true): Rehearsal<RoaTypes> {
  const castersIn = (world: World, fight: Fight) =>
    castOf(world, world.scene).flatMap((caster) => {
      const left = spells ? spellsLeft(world, fight, caster) : [];
      return left.length > 0 ? [{ caster, left }] : [];
    });
  const shortcutFrom = (world: World, fight: Fight) =>
    shortcut && castersIn(world, fight).length === 0 ? brawlIn(world, fight) : undefined;
  const first = fightOf(opening);
  const fromTheStart = shortcutFrom(opening.world, first);

  return {
    leftOut: leftOut(opening.world, castOf(opening.world, opening.world.scene), spells),
    fight(stage, dice) {
      if (fromTheStart) return fromTheStart.play(dice, 0);
      const turn = stage();
      for (let round = 0; ; round++) {
        const [fight, { world }] = [fightOf(turn), turn];
        const cast = castOf(world, world.scene);
        const winner = winnerOf(cast.map((character) => combatantOf({ character, order: { kind: "wait" } })));
        if (winner !== undefined || round === MOST_ROUNDS)
          return endingOf(
            cast,
            cast.map(({ sheet }) => sheet.damage),
            winner,
            round,
            dice,
          );
        const brawl = shortcutFrom(world, fight);
        if (brawl) return brawl.play(dice, round);
        for (const { caster, left } of castersIn(world, fight)) {
          const order = spellOrder(world, fight, caster, left);
          if (order) turn.record({ type: "ordered", scene: world.scene, character: caster.id, order });
        }
        endRound(turn);
      }
    },
  };
}
