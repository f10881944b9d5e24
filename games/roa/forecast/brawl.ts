import { type Dice, parse, totalOf } from "../../../src/dice/index.ts";
import type { Ending } from "../../../src/kit/rehearsal.ts";
import { tally } from "../../../src/kit/tally.ts";
import { MINUTE } from "../../../src/kit/time.ts";
import { missileOf, weaponsOf } from "../character/gear.ts";
import { consciousnessOf, fullHealth } from "../character/health.ts";
import { armorAgainst, forceOf } from "../combat/blows.ts";
import { combatantOf, type Fighter, type Side, sidesOf } from "../combat/exchanges.ts";
import { standingOrder } from "../combat/orders.ts";
import { bleedsWhenDown } from "../health/falling.ts";
import { ROUND_SECONDS } from "../rules/combat.ts";
import { consciousness, damageAmount } from "../rules/damage.ts";
import { playExchange, type Rolls } from "../rules/exchange.ts";
import { type Combatant, NOBODY, type Pairing, pairingsOf, targetsOf } from "../rules/pairing.ts";
import { type Attempt, fumbles } from "../rules/skill-roll.ts";
import { type Options, optionsOf } from "../settings.ts";
import type { RoaCharacter } from "../sheet.ts";
import type { Fight } from "../state.ts";
import type { World } from "../types.ts";
import { endingOf, MOST_ROUNDS, winnerOf } from "./ending.ts";

// Rounds in which only health and missiles change. They are played by the table's own rules, with each chance worked out
// once and no cards written.

/** A side of an exchange, as bare numbers. */
interface Bare {
  readonly chance: number;
  readonly unopposed: boolean;
  readonly opponent: number;
  readonly strikes: readonly { chance: number; damage: (dice: Dice) => number; force: number; armor: number }[];
}

/** How someone fights until their missiles run out. */
interface Kit extends Fighter {
  readonly id: number;
  readonly combatant: Combatant;
  readonly missiles: number;
  readonly next?: Kit;
  readonly exchanges: Map<number, readonly Bare[]>;
}

const fallen: Combatant = { side: "bystander", hidden: false, exposed: false, attack: undefined, offGuard: true };

function bare({ fighter, opponent, needed, unopposed, strikes, tactic }: Side, place: number): Bare {
  return {
    chance: needed.total,
    unopposed,
    opponent: place,
    strikes: strikes.map(({ arm, needed }, index) => {
      const { expression } = parse(arm.damage);
      const own = index === 0 ? tactic : undefined;
      const [force, armor] = [tally(forceOf(fighter, arm, own)).total, tally(armorAgainst(opponent, own)).total];
      return { chance: needed.total, damage: (dice) => totalOf(expression, dice), force, armor };
    }),
  };
}

function rollsOf(dice: Dice, wounds: number[], { doublesBeatPlain, doubleBeforeArmor }: Options): Rolls<Bare, Attempt> {
  function attempts(tries: readonly { chance: number }[]): Attempt[] {
    const made = tries.map(({ chance }): { chance: number; face: number; check?: number } => ({
      chance,
      face: dice.face(1, 100),
      check: undefined,
    }));
    for (const attempt of made) if (fumbles(attempt)) attempt.check = dice.face(1, 100);
    return made;
  }
  return {
    doublesBeatPlain,
    opening: attempts,
    further: ({ strikes }) => attempts(strikes.slice(1)),
    stroke({ strikes, opponent }, _tried, index, won, outcome) {
      const strike = won ? strikes[index] : undefined;
      if (!strike) return true;
      const amount = damageAmount(
        strike.damage(dice) + strike.force,
        strike.armor,
        outcome === "great-feat",
        doubleBeforeArmor,
      );
      wounds[opponent] = (wounds[opponent] ?? 0) + amount;
      return true;
    },
  };
}

export class Brawl {
  private readonly world: World;
  private readonly fight: Fight;
  private readonly cast: readonly RoaCharacter[];
  private readonly options: Options;
  private readonly kits: readonly Kit[];
  private readonly kept: readonly number[];
  private readonly healths: readonly number[];
  private kitsMade = 0;

  /** `kept` holds the target that each goes on with, where they have one. */
  constructor(world: World, fight: Fight, cast: readonly RoaCharacter[], kept: readonly number[]) {
    this.world = world;
    this.fight = fight;
    this.cast = cast;
    this.kept = kept;
    this.options = optionsOf(world.settings);
    this.kits = cast.map((character) => this.kitOf(character));
    this.healths = cast.map(({ sheet }) => fullHealth(sheet));
  }

  private kitOf(character: RoaCharacter): Kit {
    const order = standingOrder(this.world, this.fight, character);
    const weapon = weaponsOf(character).find(({ id }) => id === order.weapon);
    const missile =
      weapon && (order.kind === "throw" || order.kind === "shoot") ? missileOf(character, weapon) : undefined;
    const belongings = character.belongings.map((each) => (each === missile ? { ...each, quantity: 0 } : each));
    const next = missile && this.kitOf({ ...character, belongings });
    const combatant = combatantOf({ character, order });
    return {
      id: this.kitsMade++,
      character,
      order,
      combatant,
      missiles: missile?.quantity ?? Infinity,
      next,
      exchanges: new Map(),
    };
  }

  private sidesFor(attacker: Kit, target: Kit, pairing: Pairing): readonly Bare[] {
    const key = target.id + this.kitsMade * (pairing.mutual ? 0 : 2 + (pairing.earlier ?? -1));
    let sides = attacker.exchanges.get(key);
    if (!sides) {
      sides = sidesOf(attacker, target, pairing, this.options.rules).map((side, index) =>
        bare(side, index === 0 ? pairing.target : pairing.attacker),
      );
      attacker.exchanges.set(key, sides);
    }
    return sides;
  }

  /** Plays the fight out, from a round on. */
  play(dice: Dice, from: number): Ending {
    const { cast, healths, world } = this;
    const kits = [...this.kits];
    const loosed = cast.map(() => 0);
    const wounds = cast.map(({ sheet }) => sheet.damage);
    const combatants = kits.map(({ combatant, character }) =>
      consciousnessOf(character.sheet) === "conscious" ? combatant : fallen,
    );
    const bleeds = cast.map(({ sheet: { wound } }) =>
      wound?.kind === "bleeding" ? from + Math.ceil((wound.next - world.time) / ROUND_SECONDS) : NOBODY,
    );
    const rolls = rollsOf(dice, wounds, this.options);
    let [round, targets, pairings] = [from, this.kept, [] as Pairing[]];

    for (let changed = true; round < MOST_ROUNDS;) {
      if (changed) {
        if (winnerOf(combatants)) break;
        targets = targetsOf(
          combatants,
          targets.map((target, index) => (combatants[index]?.attack && combatants[target]?.exposed ? target : NOBODY)),
        );
        pairings = pairingsOf(combatants, targets);
        changed = false;
      }
      round++;
      for (const pairing of pairings) {
        const [attacker, target] = [kits[pairing.attacker], kits[pairing.target]];
        if (attacker && target) playExchange(this.sidesFor(attacker, target, pairing), rolls);
      }
      for (let index = 0; index < kits.length; index++) {
        const kit = kits[index];
        if (bleeds[index] === round) {
          wounds[index] = (wounds[index] ?? 0) + 1;
          bleeds[index] = round + MINUTE / ROUND_SECONDS;
        }
        if (!kit || combatants[index] === fallen) continue;
        if (consciousness(healths[index] ?? 0, wounds[index] ?? 0) !== "conscious") {
          combatants[index] = fallen;
          if (bleedsWhenDown(kit.character)) bleeds[index] = round + MINUTE / ROUND_SECONDS;
          changed = true;
        } else if (
          kit.next &&
          targets[index] !== NOBODY &&
          (loosed[index] = (loosed[index] ?? 0) + 1) === kit.missiles
        ) {
          [kits[index], combatants[index], loosed[index], changed] = [kit.next, kit.next.combatant, 0, true];
        }
      }
    }
    return endingOf(cast, wounds, winnerOf(combatants), round, dice);
  }
}
