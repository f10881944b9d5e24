import { createContext, use } from "react";
import { useLocation } from "wouter";
import type { Adventure } from "../../documents/adventures/format.ts";
import type { ShelfView } from "../../kit/adventure-view.ts";
import { type AtTable, useDraft, useTable } from "../../kit/ui/table/context.ts";
import { useCached } from "../../kit/ui/use-loaded.ts";
import { useLive } from "../table/use-live.ts";

/** One of the campaign's booklets, as the view has it. */
export type Shelved = ShelfView["booklets"][number];

/** The same, with all that is written in it. */
export interface Opened extends Shelved {
  readonly adventure: Adventure;
  /** False while a newer edition is on its way. */
  readonly fresh: boolean;
}

export const bookletsAt = ({ view }: AtTable): readonly Shelved[] => view.shelf.booklets ?? [];

export function useOpened(id: string): { booklet?: Opened; error?: string } {
  const table = useTable();
  const shelved = bookletsAt(table).find((each) => each.id === id);
  const edition = shelved?.edition;
  const { value, error } = useCached(["booklet-text", id, edition], async () => ({
    id,
    edition,
    ...(shelved && (await table.call<{ adventure: Adventure }>(`/booklets/${id}`))),
  }));
  const adventure = value?.id === id ? value.adventure : undefined;
  return { booklet: shelved && adventure && { ...shelved, adventure, fresh: value?.edition === edition }, error };
}

/** The booklet that the Booklet screen shows: the one last turned to, unless another has been added since. */
export function useChosenBooklet(): [Shelved | undefined, (id: string) => void] {
  const table = useTable();
  const booklets = bookletsAt(table);
  const newest = booklets.at(-1);
  const [kept, keep] = useDraft<{ id: string; newest?: string } | undefined>("booklet", undefined);
  const id = !kept ? table.view.adventure.booklet?.id : kept.newest === newest?.id ? kept.id : undefined;
  return [booklets.find((each) => each.id === id) ?? newest, (chosen) => keep({ id: chosen, newest: newest?.id })];
}

/** The id of the booklet whose pages these are. */
export const ShownBooklet = createContext<string | undefined>(undefined);

export const useShownId = () => use(ShownBooklet);

/** Gives the address of one of the table's screens, from within any other. */
export function useAddress(): (path: string) => string {
  const { key } = useLive().connection.seat;
  return (path) => `~/table/${key}${path}`;
}

/** Gives the way to one of a booklet's pages, from anywhere. */
export function useTurning(): (booklet: string, path: string) => void {
  const [, choose] = useChosenBooklet();
  const [, navigate] = useLocation();
  const address = useAddress();
  return (booklet, path) => {
    choose(booklet);
    navigate(address(`/booklet${path}`));
  };
}
