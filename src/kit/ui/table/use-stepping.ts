import { useRef, useState } from "react";
import { complain } from "../toasts.tsx";
import type { AnyCommand } from "./commands.ts";
import { useTable } from "./context.ts";

/** Steps a number on a sheet. Steps that are taken faster than the server answers all count, and stop at a refusal. */
export function useStepping(value: number, commandFor: (to: number) => AnyCommand) {
  const { send } = useTable();
  /** Where the steps have got to, until the sheet says the same. */
  const [ahead, setAhead] = useState<number>();
  const [sending, setSending] = useState(false);
  const [last, setLast] = useState(value);
  const wanted = useRef(value);
  if (!sending && ahead !== undefined && (value === ahead || value !== last)) setAhead(undefined);
  if (value !== last) setLast(value);

  async function catchUp() {
    for (let sent; sent !== wanted.current;) await send(commandFor((sent = wanted.current)));
  }
  function step(by: number) {
    setAhead((wanted.current = (ahead ?? value) + by));
    if (sending) return;
    setSending(true);
    catchUp()
      .catch((error: unknown) => {
        setAhead(undefined);
        complain(error);
      })
      .finally(() => setSending(false));
  }
  return { reached: ahead ?? value, step };
}
