import type { Chapter } from "../../../kit/ui/rule.ts";
import { anaams } from "../../../../games/anaams/ui/rule-pages.ts";
import { points } from "../../../../games/points/ui/rule-pages.ts";
import { adnd } from "../../../../games/roa/ui/rule-pages/adnd.ts";
import { combat } from "../../../../games/roa/ui/rule-pages/combat.ts";
import { life } from "../../../../games/roa/ui/rule-pages/life.ts";
import { magic } from "../../../../games/roa/ui/rule-pages/magic.ts";
import { rolls } from "../../../../games/roa/ui/rule-pages/rolls.ts";
import { study } from "../../../../games/roa/ui/rule-pages/study.ts";
import { table } from "../table-pages.ts";

export const chapters: readonly Chapter[] = [rolls, life, combat, magic, study, adnd, points, anaams, table];
