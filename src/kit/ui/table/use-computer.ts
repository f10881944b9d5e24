import { type AtTable, useTable } from "./context.ts";

/** Whether the computer is in the Storyteller's seat. */
export const isComputerSeated = ({ view }: AtTable): boolean => view.adventure.play?.computer ?? false;

export const useComputer = (): boolean => isComputerSeated(useTable());
