import { lazy } from "react";
import type { Acting, Action, Offer } from "../../kit/ui/table/actions.ts";
import type { AtTable } from "../../kit/ui/table/context.ts";
import type { SceneView } from "../../kit/view.ts";
import { forecastAction } from "../forecast/toggle.tsx";
import { shareScene } from "../scenes/share-scene.tsx";
import { NewCharacter } from "../sheet/new-character.tsx";

const Scenes = lazy(() => import("../scenes/scenes.tsx"));
const Tables = lazy(() => import("../adventure/tables/tables.tsx"));
const MapSetUp = lazy(() => import("../map/set-up.tsx"));

export const otherScenes = ({ view, scene }: AtTable): SceneView[] =>
  Object.values(view.scenes).filter(({ id, open }) => open && id !== scene.id);

export const lookAt = ({ party, tap }: Acting, { id, name }: SceneView): Action | false =>
  party.some(({ scene, played }) => scene === id && played) && {
    name: `Look at ${name}`,
    id,
    run: () => tap({ type: "look-at-scene", scene: id }),
  };

export function rosterActions(table: Acting) {
  const { view, storyteller, scene, party, screens, tap } = table;
  const characters = party.length > 0 ? party.map(({ id }) => id) : undefined;
  return {
    scenes: storyteller && { name: "Scenes", wide: true, dialog: <Scenes /> },
    map: storyteller && {
      name: view.map.board ? "Map options" : "Add a map",
      key: "map",
      title: "The scene’s map",
      dialog: <MapSetUp />,
    },
    tables: storyteller && { name: "Tables", dialog: <Tables /> },
    bringParty: scene.prepared && {
      name: "Bring the party here",
      run: () => tap({ type: "open-scene", name: scene.name, characters }),
    },
    share: storyteller && scene.apart && shareScene(table, scene),
    addToParty: storyteller && { name: "Add to the party", wide: true, dialog: <NewCharacter /> },
    bringFoes: storyteller && {
      name: "Bring in foes",
      shortcut: "B",
      title: "Bring in",
      wide: true,
      dialog: <screens.BringFoes />,
    },
    forecast: forecastAction(table),
    looks: otherScenes(table).map((other) => lookAt(table, other)),
  } satisfies Record<string, Offer>;
}
