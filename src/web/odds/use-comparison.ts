import { useEffect, useState } from "react";
import type { Comparison } from "./compare.ts";

interface Worked {
  readonly asked?: readonly string[];
  readonly comparison?: Comparison;
  readonly error?: string;
}

/** Works on another thread, which is dropped as soon as the question changes. The last answer stays until the next. */
export function useComparison(notations: readonly string[]): Worked {
  const [worked, setWorked] = useState<Worked>({});
  useEffect(() => {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    function finish(answer: Worked) {
      setWorked({ asked: notations, ...answer });
      worker.terminate();
    }
    worker.onmessage = ({ data }: MessageEvent<Comparison>) => finish({ comparison: data });
    worker.onerror = () => finish({ error: "The odds could not be worked out. Check your connection, and try again." });
    worker.postMessage(notations);
    return () => worker.terminate();
  }, [notations]);
  return worked;
}
