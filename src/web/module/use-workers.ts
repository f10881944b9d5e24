import { useEffect, useRef } from "react";
import type { Correction, ModuleReading } from "../../documents/modules/reading.ts";
import type { PictureSource } from "../../documents/styled/opened.ts";
import { lookUp } from "../../kit/keyed.ts";
import { useTable } from "../../kit/ui/table/context.ts";
import { useLibrary } from "../../kit/ui/table/fetched.ts";
import { useLoaded } from "../../kit/ui/use-loaded.ts";
import { useModules } from "../games.ts";
import type { Draft } from "./drafts.ts";
import type { Errand as Drawing } from "./picture-worker.ts";
import type { Errand as Reading } from "./reading-worker.ts";
import { type Asked, asking } from "./workers.ts";

/** The worker starts when it is first asked, and stops with the screen. */
function useWorker<Question, Answer>(start: () => Worker): Asked<Question, Answer>["ask"] {
  const asked = useRef<Asked<Question, Answer>>(undefined);
  useEffect(
    () => () => {
      asked.current?.stop();
      asked.current = undefined;
    },
    [],
  );
  return (question) => (asked.current ??= asking<Question, Answer>(start())).ask(question);
}

/** Reads the module again after each correction. The last reading stays meanwhile, and is not `fresh`. */
export function useReading({ id, opened: { document } }: Draft, corrections: readonly Correction[]) {
  const ask = useWorker<Reading, ModuleReading>(
    () => new Worker(new URL("./reading-worker.ts", import.meta.url), { type: "module" }),
  );
  const { game } = useTable().view.campaign.table;
  const [{ adventuring }] = useModules();
  const shelves = useLibrary<Record<string, readonly { name: string }[]>>();
  const library = shelves.value && (lookUp(shelves.value, adventuring?.foeKind ?? "") ?? []).map(({ name }) => name);
  const asked = JSON.stringify(corrections);
  const { value, error } = useLoaded(
    ["reading", id, library, asked],
    async () => library && { asked, reading: await ask({ document, game, library, corrections }) },
  );
  return { reading: value?.reading, fresh: value?.asked === asked, error: error ?? shelves.error };
}

export type Draw = (source: PictureSource, side: number) => Promise<Blob>;

export function useDrawing({ file }: Draft): Draw {
  const ask = useWorker<Drawing, Blob>(
    () => new Worker(new URL("./picture-worker.ts", import.meta.url), { type: "module" }),
  );
  return (source, side) => ask({ file, source, side });
}
