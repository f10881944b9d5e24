import type { Chapter } from "../../kit/ui/rule.ts";
import { manifests } from "../games.ts";
import { table } from "./table-pages.ts";

const ofModules = await Promise.all(
  manifests.map(async ({ id, chapters }) =>
    ((await chapters?.()) ?? []).map((chapter) => ({ ...chapter, module: id })),
  ),
);

/** One with no `module` is for every game. */
export const chapters: readonly (Chapter & { readonly module?: string })[] = [...ofModules.flat(), table];
