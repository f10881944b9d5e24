import { put, without } from "../../kit/keyed.ts";
import type { Evolvers } from "../engine/state.ts";
import type { Page } from "./state.ts";

export type NotebookEvent = { type: "page-written"; page: Page } | { type: "page-removed"; page: string };

export const notebookEvolvers: Evolvers<NotebookEvent> = {
  "page-written": ({ table }, { page }) => ({ table: { notebook: put(table.notebook, page.id, page) } }),
  "page-removed": ({ table }, { page }) => ({ table: { notebook: without(table.notebook, page) } }),
};
