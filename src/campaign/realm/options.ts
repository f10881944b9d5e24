import { lookUp } from "../../kit/keyed.ts";
import { moneyText, SILVER } from "../../kit/money.ts";
import { counted, named } from "../../kit/phrase.ts";
import { daysFor, type Hex, journeyText } from "../../kit/realm/hexes.ts";
import { isSettlement } from "../../realm/county.ts";
import { midSentence, theFoes } from "../../realm/voice.ts";
import type { Option } from "../booklet/option.ts";
import type { Situation } from "../booklet/situation.ts";
import { Realm } from "./realm.ts";
import { isGoal, isThoughtEmpty, routesOf } from "./routes.ts";
import { settlementOptions } from "./settlement-options.ts";
import { type Job, REALM, type Wayside } from "./state.ts";
import { acting, offer, trying } from "./trying.ts";

const TRAVEL = "travel/";
const [LISTED_WAYS, MOST_JOBS] = [4, 4];

function journeyTo(now: Situation, realm: Realm, hex: Hex): Option[] {
  const route = isGoal(realm, hex) && hex !== realm.life.hex ? routesOf(realm).get(hex) : undefined;
  if (!route) return [];
  const spot = realm.spotAt(hex);
  const job = Object.values(realm.life.jobs).find((each) => each.hex === hex && each.state === "taken");
  const name =
    spot && spot.id in realm.life.spots
      ? spot.name
      : (realm.land.regions.find(({ hexes }) => hexes.includes(hex))?.name ?? job?.slots.place ?? "the open country");
  const rations = (daysFor(route.hours) - 1) * realm.heroes.length;
  const text = [journeyText(route.hours), rations > 0 && counted(rations, "ration"), `${route.risk}% chance of foes`]
    .filter(Boolean)
    .join(", ");
  return [
    offer(now, TRAVEL + hex, `Set out for ${midSentence(name)}`, {
      kind: "go",
      text,
      then: acting({ is: "set-out", to: hex }),
    }),
  ];
}

/** Only the likeliest journeys are listed, but one can be chosen to any hex that the party knows of. */
export const unlistedJourney = (now: Situation, id: string): Option | undefined =>
  id.startsWith(TRAVEL) && now.place ? journeyTo(now, new Realm(now), id.slice(TRAVEL.length))[0] : undefined;

/** To every place that the party could name. */
export function knownJourneys(now: Situation): Option[] {
  if (now.booklet.id !== REALM || !now.place || !now.settled || now.busy) return [];
  const realm = new Realm(now);
  const known = realm.life.wayside ? [] : realm.spots.filter(({ id }) => id in realm.life.spots);
  return known.flatMap(({ hex }) => journeyTo(now, realm, hex));
}

function waysideOptions(now: Situation, realm: Realm, wayside: Wayside): Option[] {
  const onward = acting({ is: "march" });
  const round = { label: "Go a long way round", minutes: 240, say: "round", fail: [] };
  if (wayside.is === "hazard") {
    // Each is tried once, so that a ford does not take a dozen taps.
    const ways = (named(realm.lore.hazards, wayside.name)?.ways ?? []).flatMap((way) =>
      lookUp(now.progress.tried, `way/${way.label}`) ? [] : trying(now, `way/${way.label}`, way, {}, onward),
    );
    const isSure = ways.some(({ trial, whyNot }) => !trial && whyNot === undefined);
    return isSure ? ways : [...ways, ...trying(now, "way/round", { ...round, say: [] }, {}, onward)];
  }
  const denizen = named(realm.lore.denizens, wayside.name);
  const slots = {
    foes: theFoes(wayside.name, wayside.count),
    want: denizen?.wants[wayside.count % denizen.wants.length],
  };
  const fight = [...acting({ is: "fight" }), ...onward];
  const attempt = (label: string, knack: string, topic: string) =>
    trying(now, `way/${topic}`, { label, knack, say: `${topic}.won`, fail: `${topic}.lost` }, slots, onward, fight);
  const toll = {
    label: "Pay them to go away",
    costs: 5 * SILVER * wayside.count * (denizen?.danger ?? 1),
    say: "toll",
    fail: [],
  };
  return [
    offer(now, "way/attack", "Attack", { then: fight }),
    ...(denizen?.talks
      ? [...attempt("Talk to them", "talk", "parley"), ...trying(now, "way/toll", toll, slots, onward)]
      : []),
    ...(denizen?.role === "beast" ? attempt("Drive them off", "beasts", "scare") : []),
    ...attempt("Slip past", "sneak", "sneak"),
    ...trying(now, "way/round", round, slots, onward),
  ];
}

function jobOptions(now: Situation, realm: Realm, job: Job): Option[] {
  const { id, errand, state, slots, label } = job;
  const isHere = job.hex === realm.life.hex;
  const finish = acting({ is: "finish-job", job: id });
  if (state === "offered") {
    const isFull = Object.values(realm.life.jobs).filter((each) => each.state === "taken").length >= MOST_JOBS;
    const fields = {
      group: slots.giver,
      text: moneyText(job.pay),
      then: acting({ is: "take-job", job: id }),
      ...(isFull && { whyNot: "The party has work enough." }),
    };
    return job.home === realm.settlement?.id ? [offer(now, `job/${id}/take`, `Take the job: ${label}`, fields)] : [];
  }
  if (state === "done") return [];
  const isTried = isHere && errand.task === "trial";
  const left = isTried ? errand.ways.flatMap((way, at) => trying(now, `job/${id}/${at}`, way, slots, finish)) : [];
  // When everyone has failed, it can still be done the slow way.
  const slowly = { label: "Keep at it (four days)", minutes: 4 * 24 * 60, say: [], fail: [] };
  const ways = isTried && left.length === 0 ? trying(now, `job/${id}/slowly`, slowly, slots, finish) : left;
  return [
    ...ways.map((way) => ({ ...way, group: label })),
    ...(isHere && errand.task === "fight"
      ? [
          offer(now, `job/${id}/fight`, `Face ${theFoes(job.foes?.name ?? "foe", job.foes?.count)}`, {
            group: label,
            then: [...acting({ is: "fight-job", job: id }), ...finish],
          }),
        ]
      : []),
    offer(now, `job/${id}/drop`, `Give up: ${label}`, { then: acting({ is: "drop-job", job: id }) }),
  ];
}

export function realmOptions(now: Situation): Option[] {
  const realm = new Realm(now);
  const { life, spot, settlement } = realm;
  if (life.wayside) return waysideOptions(now, realm, life.wayside);
  const jobs = Object.values(life.jobs);
  const routes = routesOf(realm);
  const known = realm.spots
    .filter(
      (each) =>
        each.id in life.spots &&
        each !== spot &&
        (isSettlement(each) ? !realm.settlementLife(each.id).deserted : !isThoughtEmpty(realm, each.id)),
    )
    .sort((a, b) => (routes.get(a.hex)?.hours ?? 0) - (routes.get(b.hex)?.hours ?? 0));
  const goals = [
    ...jobs.filter(({ state }) => state !== "offered"),
    ...known.filter(isSettlement).slice(0, 1),
    ...known.slice(0, LISTED_WAYS),
  ];
  const camp = (label: string, days: number) =>
    offer(now, `camp/${days}`, label, { kind: "go", then: acting({ is: "camp", days }) });
  return [
    ...jobs.flatMap((job) => jobOptions(now, realm, job)),
    // An adventure that has had its ending is not played again.
    ...(spot?.kind === "site" && (spot.booklet === undefined || realm.siteLife(spot.id).cleared === undefined)
      ? [offer(now, "enter", `Go into ${midSentence(spot.name)}`, { kind: "go", then: acting({ is: "enter" }) })]
      : []),
    ...(settlement
      ? settlementOptions(now, realm, settlement)
      : [camp("Camp for the night", 1), camp("Camp for three days", 3)]),
    ...[...new Set(goals.map(({ hex }) => hex))].flatMap((hex) => journeyTo(now, realm, hex)),
  ];
}
