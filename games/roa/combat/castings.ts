import { whoKnowsSheet } from "../../../src/kit/character.ts";
import type { Keyed } from "../../../src/kit/keyed.ts";
import { counted } from "../../../src/kit/phrase.ts";
import { refusal } from "../../../src/kit/refusal.ts";
import { aim, beginCasting, castingFor, pay } from "../magic/casting/begin.ts";
import { sensedAtStart } from "../magic/casting/sensing.ts";
import { seemsOnlySong } from "../magic/casting/working.ts";
import { isHostile } from "../magic/spell.ts";
import type { SpellCast } from "../magic/types.ts";
import { flushOut } from "../powers/aiming.ts";
import { castingSeconds } from "../rules/casting.ts";
import { ROUND_SECONDS } from "../rules/combat.ts";
import type { RoaCharacter } from "../sheet.ts";
import type { Fight } from "../state.ts";
import { characterIn, type Turn, type World } from "../types.ts";
import { isWatched, yardsBetween } from "./distances.ts";
import { Footing } from "./footing.ts";
import type { Order, Planned } from "./order.ts";
import { isStillCasting } from "./orders.ts";
import { enemiesOf } from "./sides.ts";

type Begun = Fight["castings"][string];

/** Nearest first. */
const foesSeenBy = (world: World, caster: RoaCharacter) =>
  enemiesOf(world, caster)
    .filter(({ id }) => world.ground().notices(caster.id, id))
    .sort((a, b) => (yardsBetween(world, caster, a.id) ?? 0) - (yardsBetween(world, caster, b.id) ?? 0));

/** A readied spell, aimed, once its caster says where or a new foe comes into its range. */
function released(world: World, fight: Fight, caster: RoaCharacter, begun: Begun): Begun {
  const { casting, awaits, round } = begun;
  if (!awaits) return begun;
  const given = fight.orders[caster.id];
  const newcomers = isHostile(casting.spell)
    ? foesSeenBy(world, caster)
        .filter(({ id }) => !awaits.includes(id))
        .map(({ id }) => id)
    : [];
  const way =
    given?.round === fight.round && !given.order.ready
      ? given.order
      : newcomers.length > 0
        ? { targets: newcomers }
        : undefined;
  const aimed = way && aim(world, caster, casting.spell, { target: undefined, ...way, ready: false });
  return aimed && !("code" in aimed)
    ? { casting: { ...casting, targets: aimed.targets, fills: aimed.fills }, round }
    : begun;
}

function begin(turn: Turn, caster: RoaCharacter, order: Order, now: number): Begun | undefined {
  const casting = castingFor(turn.world, caster, order);
  if ("code" in casting) return undefined;
  const { spell } = casting;
  const rounds = Math.max(1, castingSeconds(spell.level, casting, spell.castingRounds) / ROUND_SECONDS);
  pay(turn, casting);
  if (rounds > 1 || order.ready) {
    const notes = [
      {
        text: `${spell.name} takes ${counted(rounds, "round")}${order.ready ? ", and is then held ready" : ""}.`,
        audience: whoKnowsSheet(caster),
      },
      ...sensedAtStart(turn.world, caster, spell),
    ];
    const title = `${caster.name} begins ${spell.magic === "bard" ? "a song" : "a spell"}`;
    turn.tell({
      style: "notice",
      icon: seemsOnlySong(caster, spell) ? "person" : "magic",
      audience: isWatched(turn.world, caster) ? "everyone" : "storyteller",
      title,
      notes,
    });
  }
  const known = order.ready && { awaits: foesSeenBy(turn.world, caster).map(({ id }) => id) };
  return { casting, round: now + rounds - 1, ...known };
}

const tellOfLoss = (turn: Turn, caster: RoaCharacter, why: string) =>
  turn.tell({
    style: "notice",
    icon: "magic",
    audience: whoKnowsSheet(caster),
    title: `${caster.name}’s spell is lost. ${why}`,
  });

/** Unless it was readied a spell cannot be held back, so one whose targets have gone is wasted. */
function castForth(turn: Turn, caster: RoaCharacter, { casting }: Begun): SpellCast[] {
  const { world } = turn;
  const { spell, weapon, into, fills } = casting;
  const fight = world.state.fights[caster.scene];
  const footing = fight && spell.range === "touch" ? new Footing(world, fight) : undefined;
  const isTouched = (id: string) =>
    !footing || !(id in world.characters) || footing.inReach(caster, characterIn(world, id));
  const targets = (fills?.on === undefined ? casting.targets : [fills.on]).filter(isTouched);
  const aimed =
    targets.length === 0 && casting.targets.length > 0
      ? refusal("out-of-reach", "It needs a touch, and nobody was in reach.")
      : aim(world, caster, spell, { targets, weapon, into, at: fills?.at });
  if ("code" in aimed) {
    tellOfLoss(turn, caster, aimed.message);
    return [];
  }
  if (aimed.fills) flushOut(turn, aimed.targets);
  const adjusted = fight?.adjusted?.[caster.id];
  return [
    {
      ...casting,
      targets: aimed.targets,
      fills: aimed.fills,
      adjustment: adjusted && { label: adjusted.name, value: adjusted.value },
    },
  ];
}

/** As a fight ends. The party finishes what it was casting for its own, and any other spell is let go. */
export function finishCastings(turn: Turn, fight: Fight): void {
  for (const [id, begun] of Object.entries(fight.castings)) {
    const caster = turn.world.characters[id];
    if (!caster) continue;
    const { spell, targets } = begun.casting;
    const friendly =
      !isHostile(spell) &&
      !begun.awaits &&
      [id, ...targets].every((each) => turn.world.characters[each]?.side === "party");
    if (!isStillCasting(fight, caster)) tellOfLoss(turn, caster, "It was broken off.");
    else if (!friendly)
      tellOfLoss(turn, caster, `The fight ended before ${spell.name} was ${begun.awaits ? "needed" : "ready"}.`);
    else for (const casting of castForth(turn, caster, begun)) beginCasting(turn, casting);
  }
}

/** Begins the spells that are ordered, carries on those that are under way, and gives those that are cast forth now. */
export function castingsOfRound(turn: Turn, fight: Fight, orders: Keyed<Planned>): SpellCast[] {
  const later: Record<string, Begun> = {};
  const casters = Object.entries(orders).filter(([id, { kind }]) => kind === "cast" || id in fight.castings);
  const now = casters.flatMap(([id, order]) => {
    const under = fight.castings[id];
    const caster = characterIn(turn.world, id);
    const going = under && isStillCasting(fight, caster) && released(turn.world, fight, caster, under);
    if (under && !going) tellOfLoss(turn, caster, "It was broken off.");
    const begun =
      going || (order.kind === "cast" && !order.outOfReach ? begin(turn, caster, order, fight.round) : undefined);
    if (begun && (begun.round > fight.round || begun.awaits)) later[id] = begun;
    return begun && !(id in later) ? castForth(turn, caster, begun) : [];
  });
  if (Object.keys({ ...fight.castings, ...later }).length > 0)
    turn.record({ type: "castings-set", scene: turn.world.scene, castings: later });
  return now;
}
