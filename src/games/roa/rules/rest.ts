import { DAY, HOUR, type Span } from "../../../kernel/time.ts";

const REST_PER_HEALTH = 4 * DAY;
const SLEEP_FOR_MANA = 8 * HOUR;

/** Rest heals a point at a time. `banked` is the rest so far towards the next point. */
export function mend(damage: number, banked: number, { seconds, resting }: Span): { healed: number; banked: number } {
  const rest = banked + (resting ? seconds : 0);
  const healed = Math.min(damage, Math.floor(rest / REST_PER_HEALTH));
  return { healed, banked: healed === damage ? 0 : rest % REST_PER_HEALTH };
}

/** Unbroken sleep brings all mana back. Any whole day holds a night's sleep. */
export function sleep(banked: number, { seconds, resting }: Span): { restored: boolean; banked: number } {
  const slept = resting ? banked + seconds : 0;
  const restored = slept >= SLEEP_FOR_MANA || seconds >= DAY;
  return { restored, banked: restored ? 0 : slept };
}
