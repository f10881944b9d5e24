import type { Chapter } from "../../../kit/ui/rule.ts";
import { anaams } from "./anaams.ts";
import { points } from "./points.ts";
import { adnd } from "./roa-adnd.ts";
import { combat } from "./roa-combat.ts";
import { life } from "./roa-life.ts";
import { magic } from "./roa-magic.ts";
import { rolls } from "./roa-rolls.ts";
import { study } from "./roa-study.ts";
import { table } from "./table.ts";

export const chapters: readonly Chapter[] = [rolls, life, combat, magic, study, adnd, points, anaams, table];
