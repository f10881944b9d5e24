import type { ShelfView, VisitView } from "../../kit/adventure-view.ts";
import { everyoneIn } from "../../kit/cast.ts";
import type { Keyed } from "../../kit/keyed.ts";
import type { Section } from "../engine/projection/section.ts";
import type { Rules } from "../engine/rules.ts";
import type { Play, State } from "../engine/state.ts";

function visitsIn({ game }: Rules, { visits, characters }: Pick<Play, "visits" | "characters">): Keyed<VisitView> {
  const all = new Map(
    Object.entries(visits).map(([place, { stocked = {}, ...visit }]) => {
      const foes = new Map(Object.entries(stocked).map(([foe, count]) => [foe, { count, standing: [] as string[] }]));
      return [place, { visit, foes }];
    }),
  );
  for (const each of everyoneIn(characters)) {
    if (!each.lair?.place) continue;
    const place = all.get(each.lair.place) ?? {
      visit: {},
      foes: new Map<string, { count: number; standing: string[] }>(),
    };
    const band = place.foes.get(each.lair.foe) ?? { count: 0, standing: [] };
    if (each.side === "foe" && !game.glance(each).down) band.standing.push(each.id);
    all.set(each.lair.place, place);
    place.foes.set(each.lair.foe, { ...band, count: Math.max(band.count, band.standing.length) });
  }
  return Object.fromEntries(
    [...all].map(([place, { visit, foes }]) => [place, { ...visit, foes: Object.fromEntries(foes) }]),
  );
}

const bookletsIn = ({ table, play }: State): ShelfView["booklets"] =>
  Object.values(table.booklets).map(({ id, adventure, edition, levels }) => ({
    id,
    name: adventure.cover.name,
    edition,
    tables: adventure.tables.map(({ name }) => name),
    levels: levels.flatMap((level) => {
      const scene = play.scenes[level.scene];
      const pinned = Object.values(play.maps[level.scene]?.pins ?? {}).flatMap(({ marks }) =>
        marks?.booklet === id ? [marks.place] : [],
      );
      const mapped = level.scene in play.maps;
      return scene ? [{ ...level, name: scene.name, mapped, pinned, lastDie: play.wanderings[level.scene] }] : [];
    }),
  }));

export const shelfSection: Section<Partial<ShelfView>> = ({ rules, state, viewer }) =>
  viewer.storyteller && Object.keys(state.table.booklets).length > 0
    ? {
        booklets: bookletsIn(state),
        visits: visitsIn(rules, state.play),
        ...(state.play.walkedIn && { walkedIn: state.play.walkedIn }),
      }
    : {};
