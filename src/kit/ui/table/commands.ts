import type { Sent } from "../../command.ts";

/** The lists of commands that the page can send. The shell and each game's `ui/index.ts` add their own. */
// oxlint-disable-next-line typescript/no-empty-object-type
export interface CommandLists {}

/** Any command, as a client writes it. */
export type AnyCommand = Sent<CommandLists[keyof CommandLists][number]>;
