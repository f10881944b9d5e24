import type { ReactNode } from "react";

interface Props {
  readonly accept: string;
  readonly onPick: (file: File) => void;
  readonly children: ReactNode;
}

/** A button that asks for a file. */
export const PickFile = ({ accept, onPick, children }: Props) => (
  <label className="button pick-file">
    {children}
    <input
      type="file"
      accept={accept}
      onChange={({ target }) => {
        const file = target.files?.[0];
        if (file) onPick(file);
        // Or else picking the same file again would do nothing.
        target.value = "";
      }}
    />
  </label>
);
