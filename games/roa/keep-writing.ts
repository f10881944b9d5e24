import { changedSince, everyoneIn } from "../../src/kit/cast.ts";
import type { Kept } from "../../src/kit/module.ts";
import { named } from "../../src/kit/phrase.ts";
import type { Proposal } from "./magic/types.ts";
import type { Sheet } from "./sheet.ts";
import type { Turn, World } from "./types.ts";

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
  const { content, characters } = turn.world;
  const isKnown = (spell: string) =>
    named(content.spells, spell) ?? everyoneIn(characters).find(({ sheet }) => named(sheet.spells, spell));
  for (const { id, sheet } of changedSince(later.characters, characters)) {
    const laterSheet = later.characters[id]?.sheet ?? sheet;
    // One that has been mastered is no longer a design, and may be the only copy.
    const mastered = laterSheet.spells.filter(({ name, working }) => working.length > 0 && !isKnown(name));
    const had = [...sheet.spells, ...designsOn(sheet).map(({ spell }) => spell)];
    const since = [...designsOn(laterSheet), ...mastered.map((spell) => ({ id: turn.newId(), spell }))].filter(
      ({ spell }) => !named(had, spell.name),
    );
    if (since.length > 0) turn.change(id, { type: "set", fields: { proposals: [...sheet.proposals, ...since] } });
  }
}
