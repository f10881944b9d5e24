import type { Dice } from "../../dice/index.ts";
import type { Request } from "../../kit/command.ts";
import { refusal, type Refusal, refuse } from "../../kit/refusal.ts";
import type { Steps } from "../../kit/steps.ts";
import { type Decided, deciding } from "./decide.ts";
import type { Circumstances } from "./decision.ts";
import type { Rules } from "./rules.ts";
import type { State } from "./state.ts";

const noDice: Dice = { face: () => refuse("needs-dice", "What happens next depends on the dice.") };

/** What passing time would do, as far as that can be told without rolling. */
export function* previewing(
  rules: Rules,
  state: State,
  seat: string,
  request: Request,
  circumstances: Circumstances,
): Steps<Decided | Refusal> {
  if (!["pass-time", "travel"].includes(request.type))
    return refusal("no-preview", "Only passing time and travel can be previewed.");
  const dice = { open: noDice, secret: noDice };
  return yield* deciding(rules, state, seat, request, { ...circumstances, dice, seeds: undefined, preview: true });
}
