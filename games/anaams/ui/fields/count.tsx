import type { ComponentProps } from "react";
import { Stepper } from "../../../../src/kit/ui/stepper.tsx";

/** A stepper, with its name and its limit written beside it. */
export const Count = ({ note, ...stepper }: ComponentProps<typeof Stepper> & { note?: string }) => (
  <div className="spread">
    <span>
      <b>{stepper.label}</b> <small>{note}</small>
    </span>
    <Stepper {...stepper} />
  </div>
);
