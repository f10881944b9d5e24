import type { Conditions, Consequence, Deed, Encounter } from "../../../documents/adventures/format.ts";
import type { Trial } from "../../../kit/adventuring.ts";
import { moneyText } from "../../../kit/money.ts";
import { capitalise, counted, listed, sentences } from "../../../kit/phrase.ts";
import { MINUTE, spanText } from "../../../kit/time.ts";
import { signed } from "../../../kit/ui/numbers.ts";

// An adventure's data, as a Storyteller would say it.

type Maybe = string | false | 0 | undefined;

const sentence = (parts: readonly Maybe[], between = ", "): string => {
  const text = parts.filter(Boolean).join(between);
  return text && `${capitalise(text)}.`;
};

const quoted = (names: readonly string[]) => names.map((name) => `“${name}”`);

const span = (minutes: number) => spanText(minutes * MINUTE);

export const conditionWords = ({ if: marks, unless, has, lacks }: Conditions): string =>
  sentence([
    marks?.length && `only after ${listed(quoted(marks))}`,
    unless?.length && `not after ${listed(quoted(unless), "or")}`,
    has?.length && `only with ${listed(has)}`,
    lacks?.length && `only without ${listed(lacks, "or")}`,
  ]);

export const trialWords = ({ roll, trained, adjust, difficulty, spell, power }: Trial): string =>
  sentence(
    [
      roll && `${difficulty === undefined ? "roll" : "use"} ${roll}`,
      spell && `cast ${power ? `${counted(power, "nell")} of ` : ""}${spell}`,
      adjust && `at ${signed(adjust)}`,
      difficulty !== undefined && `against ${difficulty}`,
      trained && "if trained",
    ],
    " ",
  );

export const deedWords = (deed: Deed): string =>
  sentences(
    conditionWords(deed),
    trialWords(deed),
    sentence([
      deed.costs && `costs ${moneyText(deed.costs)}`,
      deed.minutes && `takes ${span(deed.minutes)}`,
      deed.repeat && "can be repeated",
      deed.together && "goes to a vote",
    ]),
  );

export const exitWords = ({ past, minutes, ...conditions }: Conditions & { past?: string; minutes?: number }) =>
  sentences(conditionWords(conditions), sentence([past && `barred by “${past}”`, minutes && `takes ${span(minutes)}`]));

/** All but what is read aloud. */
export function effectWords(effect: Consequence): string {
  const { tip, set, clear, give, take, money, harm, heal, everyone, minutes, draw, meet, go, end } = effect;
  const whom = everyone ? "everyone" : "whoever acted";
  return sentence([
    set?.length && `marks ${listed(quoted(set))}`,
    clear?.length && `clears ${listed(quoted(clear))}`,
    tip && "shows a tip",
    give?.length && `gives ${listed(give)}`,
    take?.length && `takes ${listed(take)}`,
    money && `gives ${moneyText(money)}`,
    harm && `harms ${whom} by ${harm}`,
    heal && `heals ${whom} by ${heal}`,
    minutes && `takes ${span(minutes)}`,
    draw && `rolls on “${draw}”`,
    meet && `stages “${meet}”`,
    go && `leads to “${go}”`,
    end && `ends with “${end}”`,
  ]);
}

export const tacticWords = {
  steady: "They fight steadily",
  reckless: "They fight recklessly",
  weakest: "They go for whoever looks most hurt",
};

export const encounterWords = ({ foes, tactics = "steady", morale, surprised, duel, cornered }: Encounter): string =>
  sentences(
    sentence([listed(foes.map(({ name, count = 1 }) => (count > 1 ? `${name} × ${count}` : name)))]),
    sentence([tacticWords[tactics], morale && `and break when ${morale}% of their health is gone`]),
    surprised && (surprised === "party" ? "The party is surprised." : "They are surprised."),
    duel && "It is a duel.",
    cornered && "There is no retreat.",
  );
