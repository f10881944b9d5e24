import { lazy } from "react";
import type { GameScreens } from "../../../src/kit/ui/screens.ts";
import type { SheetView } from "../view/sheet.ts";
import type { TraitsView } from "../view/traits.ts";
import { actions, downtime, sheetActions } from "./actions.ts";
import { aidAction, Onlooking } from "./combat/aid.tsx";
import { BandDoing } from "./combat/band-doing.tsx";
import { Banner, Doing } from "./combat/fight-banner.tsx";
import { intents } from "./combat/order-actions.tsx";
import { describeEntry } from "./describe-entry.ts";
import { describeGear } from "./gear/describe.ts";
import { Place } from "./magic/place/felt.tsx";
import { Sheet } from "./sheet.tsx";
import { roaOf } from "./types.ts";

export const screens: GameScreens<SheetView, TraitsView> = {
  Sheet,
  Banner,
  Place,
  Doing,
  BandDoing,
  round: (table) => roaOf(table).fight?.round,
  Aid: Onlooking,
  intents,
  actions,
  aidActions: aidAction,
  sheetActions,
  downtime,
  describeGear,
  describeEntry,
  EntryTools: lazy(() => import("./entry-tools.tsx")),
  LibraryTools: lazy(() => import("./adnd/library-tools.tsx")),
  Convert: lazy(() => import("./adnd/convert-back.tsx")),
  EditNumbers: lazy(() => import("./override.tsx")),
  AddGear: lazy(() => import("./magic/items/add.tsx")),
  GearUses: lazy(() => import("./magic/items/uses.tsx")),
  Gear: lazy(() => import("./magic/powers.tsx")),
  forecasts: true,
  BringFoes: lazy(() => import("./combat/bring-in.tsx")),
  NewCharacter: lazy(() => import("./creator/index.tsx")),
  Printed: lazy(() => import("./printed.tsx")),
  AskRoll: lazy(() => import("./ask-roll.tsx")),
  Harm: lazy(() => import("./combat/harm.tsx")),
};
