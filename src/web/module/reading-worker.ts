import manifests from "virtual:games";
import { readModule } from "../../documents/modules/read.ts";
import type { Correction, ModuleReading } from "../../documents/modules/reading.ts";
import type { StyledText } from "../../kit/styled-text.ts";
import { answering } from "./workers.ts";

export interface Errand {
  readonly document: StyledText;
  readonly game: string;
  readonly library: readonly string[];
  readonly corrections: readonly Correction[];
}

answering(async ({ document, game, ...options }: Errand): Promise<ModuleReading> => {
  const importer = await manifests
    .filter((each) => each.kind === "game")
    .find(({ id }) => id === game)
    ?.importer?.();
  return readModule(document, { importer, ...options });
});
