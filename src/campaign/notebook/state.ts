import type { Keyed } from "../../kit/keyed.ts";
import type { PageKind } from "../../kit/page-kinds.ts";

export interface Page {
  readonly id: string;
  readonly author: string;
  readonly kind: PageKind;
  readonly title: string;
  readonly text: string;
  readonly shared: boolean;
  /** For a handout. */
  readonly picture?: string;
  /** For a quest. */
  readonly done: boolean;
  readonly revision: number;
  /** Links to these still lead here. Readers learn only of those that it had while `shared`. */
  readonly formerTitles?: readonly { readonly title: string; readonly shared: boolean }[];
}

export interface NotebookTable {
  readonly notebook: Keyed<Page>;
  /** The page that is open on every screen. */
  readonly handout?: { readonly page: string; readonly showing: string };
}
