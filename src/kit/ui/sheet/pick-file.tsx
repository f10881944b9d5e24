import type { ReactNode } from "react";
import { classes } from "../classes.ts";
import styles from "./pick-file.module.css";

interface Props {
  /** Only types that iOS knows. It greys out every file of another, such as `.yaml`, so those go unfiltered. */
  readonly accept?: "image/*" | ".json,application/json" | ".zip,application/zip";
  readonly onPick: (file: File) => void;
  readonly children: ReactNode;
}

/** A button that asks for a file. */
export const PickFile = ({ accept, onPick, children }: Props) => (
  <label className={classes("button", styles.pickFile)}>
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
