export const roles = ["storyteller", "player", "spectator"] as const;

export type Role = (typeof roles)[number];

export const MOST_SEATS = 100;
