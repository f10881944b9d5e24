import { uuid } from "../../kit/ui/api.ts";
import { store, stored, useStored } from "../../kit/ui/stored.ts";

/** A seat that this browser holds. It can hold several in one campaign, as when a Storyteller tries the invitation. */
export interface Remembered {
  /** Names the seat in this browser's addresses, and nowhere else. */
  readonly key: string;
  readonly campaign: string;
  readonly token: string;
  readonly seat?: string;
  readonly campaignName?: string;
  readonly seatName?: string;
  readonly storyteller?: boolean;
  /** This browser has been behind the Storyteller's screen, and needs no warning of it. */
  readonly seenSecrets?: boolean;
}

const all = () => stored<readonly Remembered[]>("seats", []);

export const useRemembered = () => useStored<readonly Remembered[]>("seats", [])[0];

/** Gives the address of the seat's table. */
export function remember(campaign: string, token: string, details?: Partial<Remembered>): string {
  const known = all().find((each) => each.token === token);
  const seat = known ?? { key: uuid().slice(0, 8), campaign, token, ...details };
  if (!known) store("seats", [seat, ...all()]);
  return tableOf(seat);
}

export const tableOf = ({ key }: Remembered): string => `/table/${key}`;

/** A seat in the campaign that is not behind the screen. */
export const playersSeat = (seats: readonly Remembered[], campaign: string) =>
  seats.find((seat) => seat.campaign === campaign && !seat.storyteller);

/** Keeps a seat's details fresh, and drops any older link to the same seat. */
export function refresh(key: string, details: Partial<Remembered>): void {
  const current = all().filter((each) => each.key === key || each.seat === undefined || each.seat !== details.seat);
  store(
    "seats",
    current.map((each) => (each.key === key ? { ...each, ...details } : each)),
  );
}

export const sitAt = (key: string) => store("last-seat", key);

/** The seat that was last sat at, or else the newest. */
export const lastSeat = (seats: readonly Remembered[]) =>
  seats.find(({ key }) => key === stored("last-seat", "")) ?? seats[0];

export const forget = (key: string) =>
  store(
    "seats",
    all().filter((each) => each.key !== key),
  );
