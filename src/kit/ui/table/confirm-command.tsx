import type { ComponentProps } from "react";
import { Confirm } from "../confirm.tsx";
import type { AnyCommand } from "./commands.ts";
import { useTable } from "./context.ts";

type Props = Omit<ComponentProps<typeof Confirm>, "onConfirm"> & {
  readonly sends: AnyCommand;
  readonly then?: () => void;
};

/** A button that asks before it sends its command. */
export function ConfirmCommand({ sends, then, ...confirm }: Props) {
  const { send } = useTable();
  return <Confirm {...confirm} onConfirm={() => send(sends).then(then)} />;
}
