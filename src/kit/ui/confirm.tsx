import type { ComponentProps } from "react";
import { DialogForm, Opener } from "./dialog.tsx";

interface Question {
  /** What will be lost. */
  readonly warning: string;
  readonly submit: string;
  readonly onConfirm: () => unknown;
}

/** In a dialog: asks before something that cannot be taken back. */
export const Confirmation = ({ warning, submit, onConfirm }: Question) => (
  <DialogForm submit={submit} onSubmit={async () => await onConfirm()}>
    <p>{warning}</p>
  </DialogForm>
);

type Props = Omit<ComponentProps<typeof Opener>, "dialog"> & Question;

/** A button that asks first. */
export const Confirm = ({ warning, submit, onConfirm, ...opener }: Props) => (
  <Opener {...opener} dialog={<Confirmation warning={warning} submit={submit} onConfirm={onConfirm} />} />
);
