import { lookUp } from "../../kit/keyed.ts";
import { nameKey } from "../../kit/spelling.ts";
import { siteMarks } from "../../realm/site-deeds.ts";
import { mark, putSteps, setProgress } from "../booklet/record.ts";
import { bookletInPlay } from "../booklet/shelf.ts";
import type { Decision } from "../engine/decision.ts";
import { redoEdits } from "./edits.ts";
import { settleLessons } from "./lessons.ts";
import { catchUp } from "./months.ts";
import { RealmTurn } from "./realm-turn.ts";
import { tellRumour } from "./rumours.ts";
import { REALM } from "./state.ts";

/** A place goes with the booklet that was put there, and a party whose booklet has gone is outside again. */
function followBooklets(realm: RealmTurn): void {
  const { decision } = realm;
  for (const { id, booklet } of realm.sites)
    if (booklet !== undefined && !lookUp(decision.state.table.booklets, booklet))
      decision.record({ type: "spot-set", id });
  const { inside } = realm.life;
  if (inside === undefined || (bookletInPlay(decision.state) && inside in realm.land.spots)) return;
  realm.move({ inside: null });
  decision.record({ type: "progress-dropped" });
  setProgress(decision, { booklet: REALM, place: REALM, began: realm.time });
  putSteps(decision, [{ do: "go", name: REALM }]);
  if (decision.before.table.computer) decision.record({ type: "computer-seated", seated: true });
}

/** After any command: the realm follows a rewind, the booklets and the calendar, whoever has changed them. */
export function realmAfterCommand(decision: Decision): void {
  const { state, before, circumstances, events } = decision;
  const { life, time, progress } = state.play;
  if (!life || circumstances.preview) return;
  const rewound = events.find((event) => event.type === "rewound");
  const isShelved = rewound !== undefined || state.table.booklets !== before.table.booklets;
  const isLater = !rewound && time > before.play.time;
  const hasNews = life.inside !== undefined && nameKey(siteMarks.news) in (progress?.marks ?? {});
  if (!isShelved && !isLater && !hasNews) return;
  const realm = new RealmTurn(decision);
  if (rewound) redoEdits(realm, rewound.to);
  if (isShelved) followBooklets(realm);
  if (isLater) {
    settleLessons(realm);
    catchUp(realm);
  }
  if (hasNews) {
    mark(decision, siteMarks.news, false);
    if (!tellRumour(realm, "An unknown hand", `Found in ${realm.nameOf(life.inside)}`))
      realm.say("It tells you nothing new.");
  }
  realm.finish();
}
