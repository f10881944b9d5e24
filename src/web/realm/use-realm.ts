import type { OptionView } from "../../kit/adventure-view.ts";
import type { RealmView } from "../../kit/realm/view.ts";
import { useTable } from "../../kit/ui/table/context.ts";

export type Realm = Required<RealmView> & {
  /** What this seat can do in the open country. */
  readonly options: readonly OptionView[];
};

export type Land = Realm["land"];

/** For a campaign that has a realm, whose view then has every part. */
export function useRealm(): Realm {
  const { view, me } = useTable();
  const realm = view.realm as Required<RealmView>;
  const isOpen = me.role !== "spectator" && ["roaming", "gathering"].includes(realm.party.doing);
  const options = isOpen ? (view.adventure.play?.options ?? []) : [];
  return { ...realm, options: options.filter(({ kind }) => kind !== "fight") };
}

export const under = (options: readonly OptionView[], start: string): OptionView[] =>
  options.filter(({ id }) => id.startsWith(start));
