export const pageKinds = ["note", "person", "place", "quest", "ruling", "recap"] as const;

export type PageKind = (typeof pageKinds)[number];
