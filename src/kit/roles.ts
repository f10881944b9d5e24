export const roles = ["storyteller", "player", "spectator"] as const;

export type Role = (typeof roles)[number];

export const MOST_SEATS = 100;

/** What the shared screen's tokens have in place of a seat's id. */
export const SCREEN = "screen";
