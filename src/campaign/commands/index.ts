import { adventureCommands } from "../adventure/commands.ts";
import { movingOnCommands } from "../questions/moving-on.ts";
import { belongingCommands } from "./belongings.ts";
import { characterCommands } from "./characters.ts";
import { followerCommands } from "./followers.ts";
import { libraryCommands } from "./library.ts";
import { mappingCommands } from "./mapping.ts";
import { mendingCommands } from "./mending.ts";
import { moneyCommands } from "./money.ts";
import { newcomerCommands } from "./newcomers.ts";
import { notebookCommands } from "./notebook.ts";
import { promptCommands } from "./prompts.ts";
import { revisingCommands } from "./revising.ts";
import { sceneCommands } from "./scenes.ts";
import { seatCommands } from "./seats.ts";
import { settingCommands } from "./settings.ts";
import { shopCommands } from "./shops.ts";
import { storyCommands } from "./story.ts";
import { timeCommands } from "./time.ts";
import { tokenCommands } from "./tokens.ts";
import { travelCommand } from "./travel.ts";

/** The commands that every campaign has, whatever its game. */
export const campaignCommands = [
  ...storyCommands,
  ...revisingCommands,
  ...promptCommands,
  ...movingOnCommands,
  ...newcomerCommands,
  ...characterCommands,
  ...followerCommands,
  ...belongingCommands,
  ...moneyCommands,
  ...shopCommands,
  ...sceneCommands,
  ...mappingCommands,
  ...tokenCommands,
  ...timeCommands,
  travelCommand,
  ...mendingCommands,
  ...notebookCommands,
  ...libraryCommands,
  ...adventureCommands,
  ...settingCommands,
  ...seatCommands,
];
