import { useSyncExternalStore } from "react";

const wide = matchMedia("(width >= 62rem)");

function onChange(listener: () => void): () => void {
  wide.addEventListener("change", listener);
  return () => wide.removeEventListener("change", listener);
}

/** Whether the table's columns stand side by side, and not on tabs. */
export const useDesk = (): boolean => useSyncExternalStore(onChange, () => wide.matches);
