import type { ComponentProps } from "react";
import { DialogForm, Opener } from "./dialog.tsx";

type Props = Omit<ComponentProps<typeof Opener>, "dialog"> & {
  /** What will be lost. */
  readonly warning: string;
  readonly submit: string;
  readonly onConfirm: () => unknown;
};

/** A button for what cannot be taken back, which asks first. */
export function Confirm({ warning, submit, onConfirm, ...opener }: Props) {
  const dialog = (
    <DialogForm submit={submit} onSubmit={async () => await onConfirm()}>
      <p>{warning}</p>
    </DialogForm>
  );
  return <Opener {...opener} dialog={dialog} />;
}
