import { useTable } from "./context.ts";

/** Whether the computer is in the Storyteller's seat. */
export const useComputer = (): boolean => useTable().view.adventure.play?.computer ?? false;
