import { put, without } from "../../kit/keyed.ts";
import type { Evolvers } from "../engine/state.ts";
import type { NotebookTable, Page } from "./state.ts";

export type NotebookEvent =
  | { type: "page-written"; page: Page }
  | { type: "page-removed"; page: string }
  | { type: "handout-shown"; handout?: NotebookTable["handout"] };

const putAway = ({ handout }: NotebookTable, page: string) => handout?.page === page && { handout: undefined };

export const notebookEvolvers: Evolvers<NotebookEvent> = {
  "page-written": ({ table }, { page }) => ({
    table: { notebook: put(table.notebook, page.id, page), ...(!page.shared && putAway(table, page.id)) },
  }),
  "page-removed": ({ table }, { page }) => ({
    table: { notebook: without(table.notebook, page), ...putAway(table, page) },
  }),
  "handout-shown": (_, { handout }) => ({ table: { handout } }),
};
