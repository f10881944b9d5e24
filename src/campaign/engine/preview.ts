import type { Dice } from "../../dice/index.ts";
import { refusal, refuse, type Refusal } from "../../kit/refusal.ts";
import { decide, type Decided } from "./decide.ts";
import type { Request } from "../../kit/command.ts";
import type { Circumstances } from "./decision.ts";
import type { Rules } from "./rules.ts";
import type { State } from "./state.ts";

const noDice: Dice = { face: () => refuse("needs-dice", "What happens next depends on the dice.") };

/** What passing time would do, as far as that can be told without rolling. */
export const preview = (
  rules: Rules,
  state: State,
  seat: string,
  request: Request,
  circumstances: Circumstances,
): Decided | Refusal =>
  ["pass-time", "travel"].includes(request.type)
    ? decide(rules, state, seat, request, {
        ...circumstances,
        dice: { open: noDice, secret: noDice },
        seeds: undefined,
        preview: true,
      })
    : refusal("no-preview", "Only passing time and travel can be previewed.");
