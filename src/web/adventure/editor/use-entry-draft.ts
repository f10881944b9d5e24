import { useDraft } from "../../../kit/ui/table/context.ts";
import type { Parts } from "../../library/shape.ts";
import { useShownId } from "../use-shelf.ts";
import type { Section } from "./parts.ts";

/** Kept by name, which outlasts a change in the order of entries. A new entry has none yet. */
export const useEntryDraft = (section: Section, name = "") =>
  useDraft<Parts | undefined>(`adventure/${useShownId() ?? ""}/${section}/${name}`, undefined);
