import { ageAt, dateText, timeText } from "../../kit/calendar.ts";
import type { Card, Row } from "../../kit/card.ts";
import { everyoneIn } from "../../kit/cast.ts";
import { type Character, whoKnowsSheet } from "../../kit/character.ts";
import { STASH } from "../../kit/hoards.ts";
import { moneyText } from "../../kit/money.ts";
import { listed, phrase } from "../../kit/phrase.ts";
import { refuse, refuseIf } from "../../kit/refusal.ts";
import { DAY, YEAR } from "../../kit/time.ts";
import type { Decision } from "../engine/decision.ts";
import { modulesOf } from "../engine/rules.ts";
import type { State } from "../engine/state.ts";
import { worldOf } from "../engine/world.ts";
import { hoardOf } from "../inventory/stash.ts";
import type { Passed } from "./clock.ts";

const END_OF_TIME = 100_000 * YEAR;

export function checkNothingWaits(decision: Decision, scene?: string): void {
  if (Object.values(decision.state.play.pending).some((pending) => scene === undefined || pending.scene === scene)) {
    refuse("under-way", "Some rolls are still open, so make them or call them off first.");
  }
}

export function checkCanPass(decision: Decision, seconds: number): void {
  checkNothingWaits(decision);
  const { rules, state, standpoint } = decision;
  for (const module of modulesOf(rules)) refuseIf(module.time?.whyNotPass?.(worldOf(rules, state, module, standpoint)));
  if (decision.state.play.time + seconds > END_OF_TIME) refuse("limit", "The calendar ends after 100,000 years.");
}

function moneyMoved(before: number, after: number): string[] {
  if (before === after) return [];
  return [`${after > before ? "gains" : "pays"} ${moneyText(Math.abs(after - before))}`];
}

/** Compares the start with the end, so that no stop in between, a secret one included, leaves a mark. */
function progressOf(decision: Decision, before: State, character: Character): Row[] {
  const { rules, state, standpoint } = decision;
  const { id, name, born, purse } = character;
  const was = before.play.characters[id];
  if (!was) return [];
  const ages = born === undefined ? [] : [before, state].map(({ play }) => ageAt(play.time, born));
  const words = [
    ...modulesOf(rules).flatMap(
      (module) =>
        module.time?.progress(
          worldOf(rules, before, module, standpoint),
          worldOf(rules, state, module, standpoint),
          id,
        ) ?? [],
    ),
    ...moneyMoved(was.purse, purse),
    ...(ages[0] === ages[1] || rules.game.glance(character).dead ? [] : [`turns ${ages[1] ?? ""}`]),
  ];
  return words.length > 0 ? [{ label: name, text: `${listed(words)}.`, audience: whoKnowsSheet(character) }] : [];
}

/** The card for time that has passed since `before`. */
export function cardOf(decision: Decision, before: State, passed: Passed, title: string): Card {
  const { play, table } = decision.state;
  const seconds = play.time - before.play.time;
  const when = (time: number) => (seconds > DAY ? `${dateText(time, table.months)}: ` : "");
  const stash = moneyMoved(hoardOf(before.play, STASH).purse, hoardOf(play, STASH).purse);
  return {
    icon: "time",
    title,
    badge: passed.stopped ? { text: "Stopped early", tone: "fumble" } : undefined,
    notes: [
      ...passed.news.map(({ text, audience, time }) => ({ text: phrase`${when(time)}${text}`, audience })),
      { text: `It is now ${timeText(play.time, table.months)}.` },
    ],
    rows: [
      ...everyoneIn(play.characters).flatMap((each) =>
        each.side === "party" ? progressOf(decision, before, each) : [],
      ),
      ...stash.map((words) => ({ label: "The party’s purse", text: `${words}.` })),
      ...passed.unforeseen.map((text) => ({ label: "To be rolled:", text })),
    ],
    notable: seconds >= DAY,
    facts: [{ kind: "time", seconds }],
    rule: "calendar",
  };
}
