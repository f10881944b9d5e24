import { createContext, use } from "react";
import type { campaignCommands } from "../../campaign/engine/commands.ts";
import type { Connection, Live } from "./connection.ts";

declare module "../../kit/ui/table/commands.ts" {
  interface CommandLists {
    campaign: typeof campaignCommands;
  }
}

export const LiveContext = createContext<(Live & { readonly connection: Connection }) | undefined>(undefined);

/** The line to the server, and what comes over it besides the view. It is the shell's, and no game reads it. */
export function useLive() {
  const live = use(LiveContext);
  if (!live) throw new Error("This belongs inside a table.");
  return live;
}
