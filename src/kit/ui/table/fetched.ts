import type { OffstageView, OwnEntryView } from "../../view.ts";
import { useCached, useLoaded } from "../use-loaded.ts";
import { useTable } from "./context.ts";

// What is too large to travel with the view.

function useShelves() {
  const { call, view, storyteller } = useTable();
  return useCached(["library", storyteller, view.campaign.table.magic?.id, view.editions.library], () =>
    Promise.all([call<unknown>("/library"), call<{ own: readonly OwnEntryView[] }>("/library/own")]),
  );
}

// oxlint-disable-next-line typescript/no-unnecessary-type-parameters -- Each game names the shape of its own packs.
export function useLibrary<Content>(): { value?: Content; error?: string } {
  const { value, error } = useShelves();
  return { value: value?.[0] as Content | undefined, error };
}

/** They arrive together with the library. */
export const useOwnEntries = (): readonly OwnEntryView[] => useShelves().value?.[1].own ?? [];

/** Those whom the Storyteller has left in other scenes, once they are known. A player knows of none. */
export function useOffstage(): readonly OffstageView[] | undefined {
  const { call, view, storyteller } = useTable();
  const { scene, time } = view.campaign.now;
  const key = ["offstage", storyteller, scene, time, Object.keys(view.characters), Object.keys(view.scenes).length];
  return useLoaded(key, async () =>
    storyteller ? (await call<{ offstage: readonly OffstageView[] }>("/offstage")).offstage : [],
  ).value;
}

/** A data URL, once it has come. */
export function usePortrait(character = ""): string | undefined {
  const { call, view } = useTable();
  const edition = view.portraits[character];
  const { value } = useCached(["portrait", character, edition], async () => ({
    character,
    ...(edition !== undefined && (await call<{ portrait: string }>(`/characters/${character}/portrait`))),
  }));
  return value?.character === character ? value.portrait : undefined;
}
