import type { OpenedDocument } from "../../documents/styled/opened.ts";

// A module that is being looked over stays in this browser, one for each campaign. It is too large for local storage.

export interface Draft {
  /** It becomes the booklet's. */
  readonly id: string;
  readonly file: File;
  readonly opened: OpenedDocument;
  /** Maps and pictures that came as files of their own. */
  readonly extras: readonly File[];
  /** The campaign was started for it. */
  readonly founding: boolean;
}

const DRAFTS = "drafts";

/** Holds what the database will not, when it is full or turned off. */
const unsaved = new Map<string, Draft | undefined>();

function inStore<Result>(
  mode: IDBTransactionMode,
  work: (store: IDBObjectStore) => IDBRequest<Result>,
): Promise<Result> {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("realms-modules");
    opening.onupgradeneeded = () => opening.result.createObjectStore(DRAFTS);
    opening.onerror = () => reject(new Error("The database did not open."));
    opening.onsuccess = () => {
      const transaction = opening.result.transaction(DRAFTS, mode);
      const request = work(transaction.objectStore(DRAFTS));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(new Error("The database is full."));
      opening.result.close();
    };
  });
}

export const draftOf = async (campaign: string): Promise<Draft | undefined> =>
  unsaved.has(campaign)
    ? unsaved.get(campaign)
    : inStore("readonly", (store) => store.get(campaign) as IDBRequest<Draft | undefined>).catch(() => undefined);

export const outlivesReload = (campaign: string): boolean => !unsaved.has(campaign);

/** `undefined` forgets. */
export async function keepDraft(campaign: string, draft: Draft | undefined): Promise<void> {
  try {
    await (draft
      ? inStore("readwrite", (store) => store.put(draft, campaign))
      : inStore("readwrite", (store) => store.delete(campaign)));
    unsaved.delete(campaign);
  } catch {
    unsaved.set(campaign, draft);
  }
}
