import type { AnyCommand } from "../../../../src/kit/ui/table/commands.ts";
import { useTap } from "../../../../src/kit/ui/table/context.ts";
import { complain } from "../../../../src/kit/ui/toasts.tsx";

/** A tap whose command is read from typing, and so may be refused before it is sent. */
export function useAttempt(): (read: () => AnyCommand, then?: () => void) => void {
  const tap = useTap();
  return (read, then) => {
    try {
      tap(read(), then);
    } catch (error) {
      complain(error);
    }
  };
}
