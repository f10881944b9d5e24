import { useEffect, useEffectEvent, useState } from "react";
import { messageOf } from "../../kit/ui/api.ts";

export interface Progress<Value> {
  readonly value?: Value;
  readonly error?: string;
  readonly running: boolean;
  readonly stop: () => void;
  readonly resume: () => void;
}

interface Run<Value> {
  readonly key: string;
  readonly value?: Value;
  readonly error?: string;
  readonly ended?: boolean;
}

/** Follows long work step by step. A new `key` starts it afresh; a resumed run is handed what the last had reached. */
export function useProgress<Value>(key: string, work: (reached?: Value) => AsyncIterable<Value>): Progress<Value> {
  const [run, setRun] = useState<Run<Value>>({ key });
  if (run.key !== key) setRun({ key });
  const { value, error, ended = false } = run.key === key ? run : {};
  const start = useEffectEvent(() => work(value));
  useEffect(() => {
    if (ended) return;
    let wanted = true;
    const note = (fields: Partial<Run<Value>>) =>
      wanted && setRun((last) => (last.key === key ? { ...last, ...fields } : last));
    async function follow(steps: AsyncIterable<Value>) {
      for await (const step of steps) {
        if (!wanted) return;
        note({ value: step });
      }
    }
    follow(start()).then(
      () => note({ ended: true }),
      (problem: unknown) => note({ ended: true, error: messageOf(problem) }),
    );
    return () => {
      wanted = false;
    };
  }, [key, ended]);
  return {
    value,
    error,
    running: !ended,
    stop: () => setRun({ key, value, ended: true }),
    resume: () => setRun({ key, value }),
  };
}
