import { belongingCommands } from "./belongings.ts";
import { characterCommands } from "./characters.ts";
import { mendingCommands } from "./mending.ts";
import { notebookCommands } from "./notebook.ts";
import { promptCommands } from "./prompts.ts";
import { seatCommands } from "./seats.ts";
import { storyCommands } from "./story.ts";
import { worldCommands } from "./world.ts";

/** The commands that every campaign has, whatever its game. */
export const campaignCommands = [
  ...storyCommands,
  ...promptCommands,
  ...characterCommands,
  ...belongingCommands,
  ...worldCommands,
  ...mendingCommands,
  ...notebookCommands,
  ...seatCommands,
];
