import type { PageKind } from "../../kit/page-kinds.ts";

export const kindNames: Record<PageKind, { readonly one: string; readonly many: string }> = {
  note: { one: "Note", many: "Notes" },
  person: { one: "Person", many: "People" },
  place: { one: "Place", many: "Places" },
  quest: { one: "Quest", many: "Quests" },
  ruling: { one: "Ruling", many: "Rulings" },
  recap: { one: "Recap", many: "Recaps" },
};
