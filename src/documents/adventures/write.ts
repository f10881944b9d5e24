import type { Packable } from "../packs/schema.ts";
import { packText } from "../packs/write.ts";
import { type Adventure, type Part, parts } from "./format.ts";
import { booklet } from "./read.ts";

/** An adventure as one YAML file. `modules` are its game and any magic system. */
export const adventureText = (adventure: Adventure, modules: readonly Packable[]): string =>
  packText(
    [booklet, ...modules],
    [
      { kind: booklet.id, entry: adventure.cover },
      ...(Object.keys(parts) as Part[]).flatMap((kind) => adventure[kind].map((entry) => ({ kind, entry }))),
      ...adventure.library,
    ],
    {},
  );
