import { lookUp } from "../../kit/keyed.ts";
import type { Act } from "../../kit/realm/acts.ts";
import { meet } from "../booklet/meetings.ts";
import { newcomerFor } from "../booklet/stocking.ts";
import { lieInWait } from "../characters/arrivals.ts";
import type { Decision } from "../engine/decision.ts";
import { arriveHere } from "./arriving.ts";
import { march, setOut } from "./journey.ts";
import { beginLessons } from "./lessons.ts";
import { RealmTurn } from "./realm-turn.ts";
import {
  askAround,
  camp,
  healWounded,
  hire,
  learnSpell,
  payOff,
  sellSpoils,
  stay,
  talkWith,
} from "./settlement-life.ts";
import { comeBack, enter } from "./sites.ts";
import { endTrouble, giveClue } from "./troubles.ts";
import { dropJob, finishJob, takeJob } from "./work.ts";

function fight({ decision }: RealmTurn, foes: { name: string; count: number } | undefined): void {
  const newcomer = foes && newcomerFor(decision, undefined, { name: foes.name });
  if (newcomer) meet(decision, lieInWait(decision, newcomer, foes.count, { scene: decision.scene }));
}

function carryOut(realm: RealmTurn, act: Act, doerId: string | undefined): void {
  const { life, spot } = realm;
  const doer = realm.heroes.find(({ id }) => id === doerId) ?? realm.heroes[0];
  if ("job" in act) {
    const job = lookUp(life.jobs, act.job);
    if (job)
      ({
        "take-job": takeJob,
        "drop-job": dropJob,
        "finish-job": finishJob,
        "fight-job": () => fight(realm, job.foes),
      })[act.is](realm, job);
  } else if ("what" in act) {
    const teacher = lookUp(life.people, act.person);
    if (teacher && doer) (act.is === "study" ? beginLessons : learnSpell)(realm, teacher, doer, act.what);
  } else if ("person" in act) {
    const person = lookUp(life.people, act.person);
    if (person && doer) ({ talk: talkWith, heal: healWounded, hire, "pay-off": payOff })[act.is](realm, person, doer);
  } else if ("trouble" in act) {
    const trouble = lookUp(life.troubles, act.trouble);
    const teller = realm.chance.weighted(realm.peopleOf(spot?.id), () => 1)?.name ?? "A stranger";
    if (trouble && !trouble.ended) (act.is === "clue" ? giveClue : endTrouble)(realm, trouble, teller);
  } else if ("days" in act) (act.is === "stay" ? stay : camp)(realm, act.days);
  else if (act.is === "set-out") setOut(realm, act.to);
  else if (act.is === "say") realm.say(realm.voice.must(act.lines, act.slots));
  else {
    const plain = {
      arrive: arriveHere,
      march,
      "ask-around": askAround,
      "sell-spoils": sellSpoils,
      enter: () => spot?.kind === "site" && enter(realm, spot),
      fight: () => life.wayside?.is === "foes" && fight(realm, life.wayside),
    };
    plain[act.is](realm);
  }
}

export function takeAct(decision: Decision, act: Act, doer?: string): void {
  const realm = new RealmTurn(decision);
  carryOut(realm, act, doer);
  realm.finish();
}

export function returnToRealm(decision: Decision, ending: { readonly name: string; readonly won?: boolean }): void {
  const realm = new RealmTurn(decision);
  comeBack(realm, ending);
  realm.finish();
}
