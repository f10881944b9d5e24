import { createPortal } from "react-dom";
import styles from "./progress.module.css";
import { useLive } from "./use-live.ts";

export function Progress() {
  const { progress } = useLive();
  if (progress === undefined) return null;
  // Nothing outside an open dialog is drawn above it.
  const above = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  return createPortal(<progress className={styles.progress} aria-label="Working" value={progress} />, above);
}
