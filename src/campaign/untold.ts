import { listed } from "../kernel/phrase.ts";
import type { Decision } from "./decision.ts";
import { changeOfFortune } from "./fortunes.ts";
import { reaches } from "./journal.ts";
import { playersOf, viewerAt } from "./seating.ts";
import type { Seat } from "./state.ts";

/**
 * After any command: tells of what happened to one of the party where the card that did so was a secret, or was told in
 * another scene. It says what their sheet now shows, and nothing of the cause.
 */
export function tellUntold(decision: Decision): void {
  const { rules, before, state, tellings, events, lastTold } = decision;
  if (before.play.characters === state.play.characters || events.some(({ type }) => type === "rewound")) return;
  for (const character of Object.values(state.play.characters)) {
    const { id, name, scene } = character;
    const was = before.play.characters[id];
    const changes = changeOfFortune(rules, was, character);
    if (changes.length === 0) continue;
    const about = tellings.filter(({ fortunes }) => fortunes.includes(id));
    const caughtUp = changeOfFortune(rules, lastTold.characters[id], character).length === 0;
    const told = (seat: Seat) => caughtUp && about.every((telling) => reaches(telling, viewerAt(state, seat)));
    if (playersOf(state, id).every(told)) continue;
    decision.scene = scene;
    decision.tell({ style: "notice", icon: "harm", title: `${name} ${listed(changes)}` });
  }
}
