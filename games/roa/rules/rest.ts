import { DAY, HOUR, type Stretch, timesPast } from "../../../src/kit/time.ts";

const REST_PER_HEALTH = 4 * DAY;
const SLEEP_FOR_MANA = 8 * HOUR;
const DAWN = 6;

/** Rest heals a point at a time. `banked` is the rest so far towards the next point. */
export function mend(damage: number, banked: number, seconds: number): { damage: number; banked: number } {
  const rest = banked + seconds;
  const left = Math.max(0, damage - Math.floor(rest / REST_PER_HEALTH));
  return { damage: left, banked: left === 0 ? 0 : rest % REST_PER_HEALTH };
}

/** Unbroken sleep brings all mana back, and so does any night within a longer span. */
export function sleep(banked: number, stretch: Stretch): { restored: boolean; banked: number } {
  const slept = stretch.spent === "resting" ? banked + stretch.seconds : 0;
  const restored = slept >= SLEEP_FOR_MANA || (stretch.overnight && timesPast(stretch, DAWN) > 0);
  return { restored, banked: restored ? 0 : slept };
}
