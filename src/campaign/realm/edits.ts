import { lookUp } from "../../kit/keyed.ts";
import type { RealmTurn } from "./realm-turn.ts";
import type { Edit } from "./state.ts";

/** One whose subject is not there, or has the party in it, is passed over. */
function apply(realm: RealmTurn, edit: Edit): void {
  const { id } = edit;
  const [person, job] = [lookUp(realm.life.people, id), lookUp(realm.life.jobs, id)];
  if (edit.part === "people" && person?.born === edit.born)
    realm.set("people", { [id]: { ...person, ...edit.fields } });
  if (edit.part === "jobs" && job) realm.set("jobs", { [id]: { ...job, ...edit.fields } });
  if (edit.part === "sites" && realm.life.inside !== id) realm.set("sites", { [id]: edit.fields });
}

export function editLife(realm: RealmTurn, edit: Edit): void {
  realm.decision.record({ type: "life-edited", edit });
  apply(realm, edit);
}

export function redoEdits(realm: RealmTurn, since: number): void {
  for (const edit of realm.source.state.table.realmEdits ?? []) if (edit.version > since) apply(realm, edit);
}
