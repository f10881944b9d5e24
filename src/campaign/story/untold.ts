import type { Viewer } from "../../kit/audience.ts";
import { cardFor } from "../../kit/card-view.ts";
import { changedSince } from "../../kit/cast.ts";
import { wordsOfCard } from "../../kit/entries.ts";
import { listed } from "../../kit/phrase.ts";
import type { Decision } from "../engine/decision.ts";
import { playersOf, viewerAt } from "../seats/seating.ts";
import { changeOfFortune } from "./fortunes.ts";
import { reaches, type Telling } from "./journal.ts";

const names = (telling: Telling, viewer: Viewer, name: string) =>
  "card" in telling && wordsOfCard(cardFor(viewer, telling.card)).includes(name);

/**
 * After any command: tells of what happened to one of the party where the card that did so was a secret, was told in
 * another scene, or left their name out. It says what their sheet now shows, and nothing of the cause.
 */
export function tellUntold(decision: Decision): void {
  const { rules, before, state, tellings, events, lastTold } = decision;
  if (before.play.characters === state.play.characters || events.some(({ type }) => type === "rewound")) return;
  for (const character of changedSince(before.play.characters, state.play.characters)) {
    const { id, name, scene } = character;
    const was = before.play.characters[id];
    const changes = changeOfFortune(rules, was, character);
    if (changes.length === 0) continue;
    const about = tellings.filter(({ fortunes }) => fortunes.includes(id));
    const caughtUp = changeOfFortune(rules, lastTold.characters[id], character).length === 0;
    const told = (viewer: Viewer) =>
      caughtUp &&
      about.every((telling) => reaches(telling, viewer)) &&
      tellings.some((telling) => reaches(telling, viewer) && names(telling, viewer, name));
    if (playersOf(state, id).every((seat) => told(viewerAt(state, seat)))) continue;
    decision.scene = scene;
    decision.tell({
      style: "notice",
      icon: changeOfFortune(rules, was, { ...character, purse: was?.purse ?? 0 }).length > 0 ? "harm" : "coins",
      title: `${name} ${listed(changes)}`,
    });
  }
}
