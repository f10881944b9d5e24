import type { Place } from "../../../documents/adventures/format.ts";
import { handleOf } from "../../../documents/adventures/places.ts";
import { useClose } from "../../../kit/ui/dialog.tsx";
import { useActing } from "../../../kit/ui/table/actions.ts";
import { type Opened, useTurning } from "../use-shelf.ts";
import { levelOf } from "./keys.ts";
import { useGoing } from "./use-going.ts";

/** What is seldom done with a place. */
export function PlaceMenu({ booklet, place }: { booklet: Opened; place: Place }) {
  const table = useActing();
  const close = useClose();
  const going = useGoing();
  const turn = useTurning();
  const at = { booklet: booklet.id, place: handleOf(place) };
  const index = booklet.adventure.places.indexOf(place);
  const level = levelOf(table, at);
  const scene =
    level?.scene ?? (table.view.map.board ? table.scene.id : booklet.levels.find(({ mapped }) => mapped)?.scene);
  const isScripted = booklet.adventure.cover.start !== undefined;
  const choices = [
    { name: "Edit it", run: () => turn(booklet.id, isScripted ? `/edit/places/${index}` : `/places/${index}/edit`) },
    { name: "Open it in the Booklet", run: () => turn(booklet.id, `/places/${index}`) },
    !isScripted && { name: "Take the party here", run: () => going.takeParty(at) },
    scene !== undefined && {
      name: level ? "Move its pin" : "Pin it on the map",
      run: () => going.pin(booklet.id, scene, index),
    },
    level && { name: "Take its pin off the map", run: () => table.tap({ type: "pin-place", ...at, at: null }) },
    { name: "Forget what was killed and taken", run: () => table.tap({ type: "restock-place", ...at }) },
  ].filter((each) => !!each);
  return (
    <ul className="list">
      {choices.map(({ name, run }) => (
        <li key={name}>
          <button
            className="list-row"
            onClick={() => {
              close();
              run();
            }}
          >
            {name}
          </button>
        </li>
      ))}
    </ul>
  );
}
