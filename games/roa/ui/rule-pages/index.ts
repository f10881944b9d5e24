import { adnd } from "./adnd.ts";
import { combat } from "./combat.ts";
import { ground } from "./ground.ts";
import { life } from "./life.ts";
import { magic } from "./magic.ts";
import { rolls } from "./rolls.ts";
import { study } from "./study.ts";

export const chapters = [rolls, life, combat, ground, magic, study, adnd];
