import { lazy } from "react";
import type { GameScreens } from "../../../src/kit/ui/screens.ts";
import { within } from "../../../src/kit/ui/table/actions.ts";
import type { Traits } from "../content-schema.ts";
import type { SheetView } from "../view.ts";
import { describeEntry, describeGear } from "./describe.ts";
import { Aid, aidActions } from "./play/act-button.tsx";
import { BandDoing } from "./play/band-doing.tsx";
import { Banner, Doing, playActions } from "./play/banner.tsx";
import { InScene, obstacleActions } from "./play/obstacles.tsx";
import { downtime, Sheet, sheetActions } from "./sheet/sheet.tsx";
import { Slots } from "./sheet/slots.tsx";
import { pointsOf } from "./types.ts";

export const screens: GameScreens<SheetView, Traits> = {
  diceless: true,
  Sheet,
  Belongings: Slots,
  Banner,
  InScene,
  Doing,
  BandDoing,
  Aid,
  round: (table) => pointsOf(table).fight?.round,
  actions: (table) => [within("Play", Object.values(playActions(table))), obstacleActions(table)],
  aidActions,
  sheetActions,
  downtime,
  describeGear,
  describeEntry,
  NewCharacter: lazy(() => import("./creator/index.tsx")),
  AddGear: lazy(() => import("./sheet/add-gear.tsx")),
  Gear: lazy(() => import("./sheet/item-rank.tsx")),
  Printed: lazy(() => import("./sheet/printed.tsx")),
  Harm: lazy(() => import("./storyteller/harm.tsx")),
  EditNumbers: lazy(() => import("./storyteller/override.tsx")),
  forecasts: true,
  BringFoes: lazy(() => import("./storyteller/bring-in.tsx")),
  EntryTools: lazy(() => import("./storyteller/entry-tools.tsx")),
};
