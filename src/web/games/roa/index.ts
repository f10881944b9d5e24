import { lazy } from "react";
import type { SheetView } from "../../../games/roa/view/sheet.ts";
import type { TraitsView } from "../../../games/roa/view/traits.ts";
import type { GameScreens } from "../index.ts";
import { describeEntry } from "./describe-entry.ts";
import { describeGear } from "./describe.ts";
import { Doing, FightBanner } from "./fight-banner.tsx";
import { Sheet } from "./sheet.tsx";

export const screens: GameScreens<SheetView, TraitsView> = {
  Sheet,
  Banner: FightBanner,
  Doing,
  describeGear,
  describeEntry,
  EntryTools: lazy(() => import("./entry-tools.tsx")),
  EditNumbers: lazy(() => import("./override.tsx")),
  AddGear: lazy(() => import("./add-gear.tsx")),
  Gear: lazy(() => import("./powers.tsx")),
  NewCharacter: lazy(() => import("./new-character.tsx")),
  BringFoes: lazy(() => import("./bring-foes.tsx")),
  AskRoll: lazy(() => import("./ask-roll.tsx")),
  Harm: lazy(() => import("./harm.tsx")),
};
