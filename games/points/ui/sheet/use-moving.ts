import { useState } from "react";
import { refuseIf } from "../../../../src/kit/refusal.ts";
import { messageOf } from "../../../../src/kit/ui/api.ts";
import { useTable } from "../../../../src/kit/ui/table/context.ts";
import { type Item, type Load, placeMeant, placeName, whyNotPlace } from "../../character/stowage.ts";
import type { Place } from "../../rules/regions.ts";

interface State {
  /** An item that has been picked up, by its id. */
  readonly item?: string;
  readonly dragging?: boolean;
  readonly problem?: string;
  /** The item last put down, which takes the focus back, and words for a screen reader. */
  readonly last?: { readonly item: string; readonly words: string };
}

/** Picking an item up and putting it down, which is the same by drag, by tap and by keyboard. */
export function useMoving(character: string, load: Load) {
  const { send } = useTable();
  const [state, setState] = useState<State>({});
  const held = load.items.find(({ id }) => id === state.item);
  const whyNot = (item: Item, place: Place) => whyNotPlace(load, item, placeMeant(item, place));

  async function put(item: Item, place: Place) {
    // A refused item stays in hand, so that another place can be tried.
    setState({ item: item.id });
    try {
      refuseIf(whyNot(item, place));
      await send({ type: "points.place-item", character, item: item.id, place });
      const words = `${item.name} is now in ${placeName(load, placeMeant(item, place))}.`;
      setState({ last: { item: item.id, words } });
    } catch (error) {
      setState({ item: item.id, problem: messageOf(error) });
    }
  }
  return {
    ...state,
    held,
    whyNot,
    pickUp: ({ id }: Item, dragging = false) => setState({ item: id, dragging }),
    put: (place: Place) => held && void put(held, place),
    letGo: () => setState({ last: held && { item: held.id, words: `${held.name} stays where it was.` } }),
    endDrag: () => setState((now) => (now.dragging ? {} : now)),
  };
}

export type Moving = ReturnType<typeof useMoving>;
