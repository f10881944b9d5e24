import type { Kept } from "../../kernel/module.ts";
import { sameName } from "../../kernel/phrase.ts";
import type { Proposal } from "./magic/kinds.ts";
import type { Sheet } from "./sheet.ts";
import type { Turn, World } from "./terms.ts";

const designsOn = ({ proposals, projects }: Sheet): Proposal[] => [
  ...proposals,
  ...projects.flatMap((each) => (each.kind === "research" ? [{ id: each.id, spell: each.spell }] : [])),
];

/** A spell that was designed since goes back to waiting for the Storyteller. */
export function keepWriting(turn: Turn, later: World, { scenes }: Kept): void {
  for (const scene of scenes) {
    const place = later.state.places[scene];
    if (place && place !== turn.world.state.places[scene]) turn.record({ type: "place-set", scene, place });
  }
  for (const { id, sheet } of Object.values(turn.world.characters)) {
    const had = [...sheet.spells, ...designsOn(sheet).map(({ spell }) => spell)];
    const since = designsOn(later.characters[id]?.sheet ?? sheet).filter(
      ({ spell }) => !had.some(({ name }) => sameName(name, spell.name)),
    );
    if (since.length > 0) turn.change(id, { type: "set", fields: { proposals: [...sheet.proposals, ...since] } });
  }
}
