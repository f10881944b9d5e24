import type { Step } from "../../documents/adventures/progress.ts";
import { lookUp } from "../../kit/keyed.ts";
import { moneyText } from "../../kit/money.ts";
import type { Act } from "../../kit/realm/acts.ts";
import type { Way } from "../../kit/realm/lore.ts";
import { filled, type Slots } from "../../realm/voice.ts";
import { DONE, hasHope, type Option } from "../booklet/option.ts";
import type { Situation } from "../booklet/situation.ts";
import { triesFor } from "./realm.ts";

export const acting = (...acts: readonly Act[]): Step[] => acts.map((act) => ({ do: "realm", act }));

export function offer(now: Situation, id: string, label: string, fields: Partial<Option>): Option {
  const whyNot = now.whyNotPay(fields.costs) ?? fields.doers?.[0]?.whyNot;
  return {
    id,
    label,
    kind: "deed",
    together: true,
    repeat: true,
    text: fields.costs ? moneyText(fields.costs) : undefined,
    whyNot,
    ...fields,
  };
}

type Trying = Omit<Way, "say" | "fail"> & {
  readonly say: string | readonly string[];
  readonly fail: string | readonly string[];
};

/** A way that the packs describe, as the best try that anyone who has not failed at it can make. */
export function trying(
  now: Situation,
  id: string,
  way: Trying,
  slots: Slots,
  then: readonly Step[],
  otherwise: readonly Step[] = [],
): Option[] {
  const { knack, minutes = 0, costs, harm } = way;
  const tried = lookUp(now.progress.tried, id) ?? [];
  const untried = now.conscious.filter((each) => !tried.includes(each.id));
  const [best] =
    knack === undefined
      ? []
      : triesFor(now, knack).flatMap((trial) => {
          const doers = now.prospects(trial, untried).filter(hasHope);
          return doers.length > 0 ? [{ trial, doers }] : [];
        });
  if (tried.includes(DONE) || (knack !== undefined && !best)) return [];
  return [
    offer(now, id, filled(way.label, slots), {
      ...best,
      costs,
      repeat: false,
      before: minutes > 0 ? [{ do: "pass", minutes }] : [],
      then: [...acting({ is: "say", lines: way.say, slots }), ...then],
      otherwise: [
        ...acting({ is: "say", lines: way.fail, slots }),
        ...(harm === undefined ? [] : [{ do: "harm", dice: harm, everyone: false } as const]),
        ...otherwise,
      ],
    }),
  ];
}
