import type { ComponentProps } from "react";
import type { AnyCommand } from "../../../../catalog/games.ts";
import { useTable } from "../../../table/context.ts";
import { DialogForm, Opener } from "../../../ui/dialog.tsx";

type Props = Omit<ComponentProps<typeof Opener>, "dialog"> & {
  readonly warning: string;
  readonly submit: string;
  readonly sends: AnyCommand;
};

/** A button for what cannot be taken back, which asks first. */
export function Confirm({ warning, submit, sends, ...opener }: Props) {
  const { send } = useTable();
  const dialog = (
    <DialogForm submit={submit} onSubmit={() => send(sends)}>
      <p>{warning}</p>
    </DialogForm>
  );
  return <Opener {...opener} dialog={dialog} />;
}
