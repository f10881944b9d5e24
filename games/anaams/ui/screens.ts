import type { MagicScreens } from "../../../src/kit/ui/screens.ts";
import { LEAST_INTELLIGENCE } from "../rules/proficiency.ts";
import { actions, sheetActions } from "./actions.ts";
import { kinds } from "./entries.tsx";
import { Place } from "./land.tsx";
import { Prompts } from "./prompts/prompts.tsx";
import { Casting } from "./sheet/casting.tsx";
import { Printed } from "./sheet/printed.tsx";
import { Sheet } from "./sheet/sheet.tsx";

export const screens: MagicScreens = {
  forNewcomers: `For Anaams, a mage needs Intelligence ${LEAST_INTELLIGENCE}, and anyone can be a priest. Take either up on the sheet, after joining.`,
  Casting,
  Sheet,
  Printed,
  Prompts,
  Place,
  kinds,
  actions,
  sheetActions,
};
