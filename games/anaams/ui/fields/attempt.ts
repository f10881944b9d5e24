import { type Acting, useActing } from "../../../../src/kit/ui/table/actions.ts";
import type { AnyCommand } from "../../../../src/kit/ui/table/commands.ts";
import { complain } from "../../../../src/kit/ui/toasts.tsx";

/** A tap whose command is read from typing, and so may be refused before it is sent. */
export function attempt({ tap }: Acting, read: () => AnyCommand, then?: () => void): void {
  try {
    tap(read(), then);
  } catch (error) {
    complain(error);
  }
}

export function useAttempt(): (read: () => AnyCommand, then?: () => void) => void {
  const table = useActing();
  return (read, then) => attempt(table, read, then);
}
