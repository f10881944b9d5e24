/** Who may know a thing. The Storyteller always may. */
export type Audience =
  "everyone" | "storyteller" | { readonly seats?: readonly string[]; readonly characters?: readonly string[] };

/** A seat, as far as secrets go. */
export interface Viewer {
  readonly seat: string;
  readonly storyteller: boolean;
  /** The characters that the seat plays or has borrowed. */
  readonly characters: readonly string[];
  /** For the shared screen: the characters of each player who is looking at it. */
  readonly players?: readonly (readonly string[])[];
}

/** Knows only what everyone knows. */
export const onlooker: Viewer = { seat: "", storyteller: false, characters: [] };

export function knows(viewer: Viewer, audience: Audience = "everyone"): boolean {
  if (audience === "everyone" || viewer.storyteller) return true;
  if (audience === "storyteller") return false;
  const { seats = [], characters = [] } = audience;
  return seats.includes(viewer.seat) || characters.some((id) => viewer.characters.includes(id));
}
