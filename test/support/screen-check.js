import assert from "node:assert/strict";
import { mapView } from "../../src/campaign/maps/view.ts";
import { screenAt } from "../../src/campaign/seats/screen.ts";
import { viewerAt } from "../../src/campaign/seats/seating.ts";
import { entryAt } from "../../src/campaign/story/journal.ts";
import { follows } from "../../src/campaign/story/witnesses.ts";

/** Every player looks at the shared screen, so it has no entry, scene, token or door that one of them may not know of. */
export function checkScreen(rules, state, view, journal) {
  const { scene } = view.campaign.now;
  const told = journal.filter((readings) => entryAt(screenAt(rules, state), readings));
  for (const seat of Object.values(state.table.seats).filter(({ role }) => role === "player")) {
    assert.ok(
      told.every((readings) => entryAt(seat, readings)),
      "screen: an entry that a player cannot read",
    );
    assert.ok(scene === "" || follows(rules, state, seat.id, scene), "screen: a scene that a player does not follow");
    const viewer = viewerAt(state, seat);
    if (!view.map.board || !viewer.characters.some((id) => state.play.characters[id].scene === scene)) continue;
    const { tokens = {}, doors = [] } = mapView(rules, state.play, scene, viewer);
    for (const id of Object.keys(view.map.tokens)) assert.ok(id in tokens, "screen: a token that a player cannot see");
    for (const { id } of view.map.doors)
      assert.ok(
        doors.some((door) => door.id === id),
        "screen: a door that a player has not found",
      );
  }
}
