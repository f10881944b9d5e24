import type { AdventurePlayView, OptionView } from "../../../kit/adventure-view.ts";
import { type Acting, type Action, type Offer, within } from "../../../kit/ui/table/actions.ts";
import { isComputerSeated } from "../../../kit/ui/table/use-computer.ts";

const results = [
  ["won", "The party won"],
  ["lost", "The party lost"],
  ["fled", "The party fled"],
] as const;

export type Take = (how: { character?: string; success?: boolean }) => void;

/** One option, as the Storyteller has it. Its action does it for whoever asked. */
export function rulingOn({ tap }: Acting, option: OptionView) {
  const { id, label, doers, votes, group } = option;
  const doer = doers?.find((each) => each.id === option.doer) ?? doers?.[0];
  const character = doer?.id ?? option.doer;
  const whyNot = option.whyNot ?? doer?.whyNot;
  const take: Take = (how) => tap({ type: "take-option", option: id, seat: votes[0], character, ...how });
  const action = {
    name: label,
    detail: doer?.text,
    where: group,
    id,
    disabled: whyNot !== undefined,
    run: () => take({}),
  };
  return { doer, character, whyNot, take, action };
}

export function stepActions({ view, tap }: Acting) {
  const { next, encounter } = view.adventure.booklet ?? {};
  const step = encounter === undefined && next;
  return {
    endings: (encounter === undefined ? [] : results).map(([result, name]) => ({
      name,
      where: "End the encounter",
      run: () => tap({ type: "end-encounter", result }),
    })),
    take: step && { name: step.label, where: "Next step", run: () => tap({ type: "take-step" }) },
    skip: step && {
      name: "Skip",
      where: "Next step",
      id: step.label,
      run: () => tap({ type: "take-step", skip: true }),
    },
    playAll: step && { name: "Play it all", run: () => tap({ type: "take-step", all: true }) },
  };
}

export function handOver(table: Acting): Action {
  const computer = isComputerSeated(table);
  return {
    name: computer ? "Take over" : "Hand to the computer",
    run: () => table.tap({ type: "seat-computer", seated: !computer }),
  };
}

export const bookletActions = (table: Acting, { computer, options }: AdventurePlayView): Offer =>
  within(
    "Booklet",
    !computer && [Object.values(stepActions(table)), options.map((option) => rulingOn(table, option).action)],
    handOver(table),
  );
