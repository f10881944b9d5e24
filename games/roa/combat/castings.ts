import { whoKnowsSheet, whoSees } from "../../../src/kit/character.ts";
import type { Keyed } from "../../../src/kit/keyed.ts";
import { aim, beginCasting, castingFor, pay } from "../magic/casting/begin.ts";
import { sensedAtStart } from "../magic/casting/sensing.ts";
import { seemsOnlySong } from "../magic/casting/working.ts";
import { isHostile } from "../magic/spell.ts";
import type { SpellCast } from "../magic/types.ts";
import { castingSeconds } from "../rules/casting.ts";
import { ROUND_SECONDS } from "../rules/combat.ts";
import type { RoaCharacter } from "../sheet.ts";
import type { Fight } from "../state.ts";
import { characterIn, type Turn } from "../types.ts";
import type { Order } from "./order.ts";
import { isStillCasting } from "./orders.ts";

type Begun = Fight["castings"][string];

function begin(turn: Turn, caster: RoaCharacter, order: Order, now: number): Begun | undefined {
  const casting = castingFor(turn.world, caster, order);
  if ("code" in casting) return undefined;
  const { spell } = casting;
  const rounds = Math.max(1, castingSeconds(spell.level, casting, spell.castingRounds) / ROUND_SECONDS);
  pay(turn, casting);
  if (rounds > 1) {
    const notes = [
      { text: `${spell.name} takes ${rounds} rounds.`, audience: whoKnowsSheet(caster) },
      ...sensedAtStart(turn.world, caster, spell),
    ];
    const title = `${caster.name} begins ${spell.magic === "bard" ? "a song" : "a spell"}`;
    turn.tell({
      style: "notice",
      icon: seemsOnlySong(caster, spell) ? "person" : "magic",
      audience: whoSees(caster),
      title,
      notes,
    });
  }
  return { casting, round: now + rounds - 1 };
}

const tellOfLoss = (turn: Turn, caster: RoaCharacter, why: string) =>
  turn.tell({
    style: "notice",
    icon: "magic",
    audience: whoKnowsSheet(caster),
    title: `${caster.name}’s spell is lost. ${why}`,
  });

/** A spell cannot be held back, so one whose targets have gone is wasted. */
function castForth(turn: Turn, caster: RoaCharacter, { casting }: Begun): SpellCast[] {
  const aimed = aim(turn.world, caster, casting.spell, {
    targets: [...casting.targets],
    weapon: casting.weapon,
    into: casting.into,
  });
  if ("code" in aimed) tellOfLoss(turn, caster, aimed.message);
  return "code" in aimed ? [] : [{ ...casting, targets: aimed.targets }];
}

/** As a fight ends. The party finishes what it was casting for its own, and any other spell is let go. */
export function finishCastings(turn: Turn, fight: Fight): void {
  for (const [id, begun] of Object.entries(fight.castings)) {
    const caster = turn.world.characters[id];
    if (!caster) continue;
    const { spell, targets } = begun.casting;
    const friendly =
      !isHostile(spell) && [id, ...targets].every((each) => turn.world.characters[each]?.side === "party");
    if (!isStillCasting(fight, caster)) tellOfLoss(turn, caster, "It was broken off.");
    else if (!friendly) tellOfLoss(turn, caster, `The fight ended before ${spell.name} was ready.`);
    else for (const casting of castForth(turn, caster, begun)) beginCasting(turn, casting);
  }
}

/** Begins the spells that are ordered, carries on those that are under way, and gives those that are cast forth now. */
export function castingsOfRound(turn: Turn, fight: Fight, orders: Keyed<Order>): SpellCast[] {
  const later: Record<string, Begun> = {};
  const now = Object.entries(orders).flatMap(([id, order]) => {
    const caster = characterIn(turn.world, id);
    const going = isStillCasting(fight, caster);
    if (id in fight.castings && !going) tellOfLoss(turn, caster, "It was broken off.");
    const begun = going
      ? fight.castings[id]
      : order.kind === "cast"
        ? begin(turn, caster, order, fight.round)
        : undefined;
    if (begun && begun.round > fight.round) later[id] = begun;
    return begun && !(id in later) ? castForth(turn, caster, begun) : [];
  });
  if (Object.keys({ ...fight.castings, ...later }).length > 0)
    turn.record({ type: "castings-set", scene: turn.world.scene, castings: later });
  return now;
}
