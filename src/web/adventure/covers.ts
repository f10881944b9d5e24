import type { Cover } from "../../kit/ui/manifest.ts";
import { manifests } from "../games.ts";

export const coverOf = (adventure?: string): Cover | undefined =>
  manifests.flatMap(({ covers = [] }) => covers).find((cover) => cover.adventure === adventure);
