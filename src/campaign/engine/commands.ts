import { adventureCommands } from "../booklet/commands.ts";
import { pinningCommands } from "../booklet/pinning.ts";
import { runningCommands } from "../booklet/running.ts";
import { rollTable } from "../booklet/tables.ts";
import { writingCommands } from "../booklet/writing.ts";
import { characterCommands } from "../characters/commands.ts";
import { followerCommands } from "../characters/followers.ts";
import { newcomerCommands } from "../characters/newcomers.ts";
import { belongingCommands } from "../inventory/commands.ts";
import { moneyCommands } from "../inventory/money.ts";
import { shopCommands } from "../inventory/shops.ts";
import { libraryCommands } from "../library/commands.ts";
import { mappingCommands } from "../maps/commands.ts";
import { tokenCommands } from "../maps/tokens.ts";
import { notebookCommands } from "../notebook/commands.ts";
import { pictureCommands } from "../pictures/commands.ts";
import { movingOnCommands } from "../questions/moving-on.ts";
import { promptCommands } from "../questions/prompts.ts";
import { realmCommands } from "../realm/commands.ts";
import { mendingCommands } from "../rewinds/commands.ts";
import { sceneCommands } from "../scenes/commands.ts";
import { seatCommands } from "../seats/commands.ts";
import { returningCommands } from "../seats/returning.ts";
import { settingCommands } from "../settings/commands.ts";
import { storyCommands } from "../story/commands.ts";
import { revisingCommands } from "../story/revising.ts";
import { timeCommands } from "../time/commands.ts";
import { travelCommand } from "../time/travel.ts";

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
  ...pictureCommands,
  ...writingCommands,
  ...pinningCommands,
  ...runningCommands,
  rollTable,
  ...adventureCommands,
  ...realmCommands,
  ...settingCommands,
  ...seatCommands,
  ...returningCommands,
];
