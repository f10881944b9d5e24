import type { Deed } from "../../documents/adventures/format.ts";
import { handleOf } from "../../documents/adventures/places.ts";
import type { Step } from "../../documents/adventures/progress.ts";
import { isTrial } from "../../documents/adventures/walk.ts";
import { lookUp } from "../../kit/keyed.ts";
import { moneyText } from "../../kit/money.ts";
import { named } from "../../kit/phrase.ts";
import { derived } from "../engine/projection/memo.ts";
import { roundIn } from "../engine/world.ts";
import { realmOptions, unlistedJourney } from "../realm/options.ts";
import { REALM } from "../realm/state.ts";
import { CLEARED, LEFT } from "./endings.ts";
import { exitsOn } from "./exploring.ts";
import { heroOptions } from "./hero-options.ts";
import { DONE, hasHope, type Option } from "./option.ts";
import { pinnedOf } from "./shelf.ts";
import { type Situation, situationIn } from "./situation.ts";
import { standingIn } from "./stocking.ts";

export const LEAVE = "leave";
export const [FIGHT_ON, RETREAT, REST] = ["fight-on", "retreat", "rest"];

const [EXIT_MINUTES, SEARCH_MINUTES, REST_MINUTES] = [5, 10, 8 * 60];

export const following = (consequences: Deed["then"] = []): Step[] =>
  consequences.map((consequence) => ({ do: "follow", consequence }));

const passing = (minutes = 0): Step[] => (minutes > 0 ? [{ do: "pass", minutes }] : []);

const goOption = (id: string, label: string, then: readonly Step[]): Option => ({
  id,
  kind: "go",
  label,
  together: true,
  repeat: true,
  then,
});

const restOption = goOption(REST, "Rest for eight hours", [{ do: "pass", minutes: REST_MINUTES, resting: true }]);

function ofDeed(now: Situation, deed: Deed, kind: Option["kind"], group?: string, also: Step[] = []): Option[] {
  const { label, roll, trained, adjust, difficulty, spell, power, costs, repeat, say } = deed;
  const id = [kind, kind === "talk" ? "" : now.place?.name, group, label].filter(Boolean).join("/");
  const tried = (repeat ? undefined : lookUp(now.progress.tried, id)) ?? [];
  if (tried.includes(DONE) || !now.holds(deed)) return [];
  const trial = isTrial(deed) ? { roll, trained, adjust, difficulty, spell, power } : undefined;
  const untried = now.conscious.filter((each) => !tried.includes(each.id));
  const { site } = now.adventure.cover;
  const doers = trial && now.prospects(trial, untried).filter((each) => !site || hasHope(each));
  if (doers?.length === 0) return [];
  const said = following(say === undefined ? [] : [{ say, as: kind === "talk" ? group : undefined }]);
  return [
    {
      id,
      kind,
      group,
      label,
      trial,
      doers,
      costs,
      repeat,
      together: deed.together ?? false,
      text: costs ? moneyText(costs) : undefined,
      whyNot: now.whyNotPay(costs) ?? doers?.[0]?.whyNot,
      before: passing(deed.minutes),
      then: [...said, ...also, ...following(deed.then)],
      // A site has one line for a failure, and once is enough.
      otherwise: following(
        deed.otherwise?.map((each) => (site && tried.length > 0 ? { ...each, say: undefined } : each)),
      ),
    },
  ];
}

function fightOptions({ rules, state, scene, fight, adventure, progress }: Situation): Option[] {
  if (!fight?.fighting?.playRound || roundIn(rules, state, scene)?.won) return [];
  const { cornered } = named(adventure.encounters, progress.meeting?.name ?? "") ?? {};
  return [
    { id: FIGHT_ON, kind: "fight", label: "Fight on", together: false },
    ...(cornered ? [] : [{ id: RETREAT, kind: "fight", label: "Run for it", together: true } as const]),
  ];
}

function keyedOptions(now: Situation): Option[] {
  const exits = exitsOn(now);
  const all = pinnedOf(now.state, now.booklet);
  const seen = all.filter(({ place }) => now.isMarked(handleOf(place))).length;
  const sounding = `sound/${seen}`;
  return [
    ...exits.map(({ label, to, minutes }) =>
      goOption(`go/${label}`, label, [...passing(minutes), { do: "go", name: to }]),
    ),
    ...(lookUp(now.progress.tried, sounding)
      ? []
      : [
          {
            ...goOption(sounding, "Sound the walls for secret doors", [...passing(50), { do: "sound" }]),
            repeat: false,
          },
        ]),
    restOption,
    goOption(LEAVE, "Leave for good", [{ do: "end", name: seen === all.length ? CLEARED : LEFT }]),
  ];
}

const MOST_FROM_AFAR = 3;

/** In a site the party need not retrace its steps: it can take any way that it has seen, or go back to what it left undone. */
function siteOptions(now: Situation): Option[] {
  const go = (label: string, name: string) => goOption(`go/${label}`, label, [...passing(10), { do: "go", name }]);
  const here = new Set((now.place?.exits ?? []).filter((exit) => now.holds(exit)).map(({ to }) => to));
  const seen = now.adventure.places.filter((place) => place !== now.place && now.isMarked(place.name)).reverse();
  const afar = seen.flatMap((place) =>
    (place.exits ?? []).flatMap((exit) => {
      if (here.has(exit.to) || !now.holds(exit) || (exit.past !== undefined && !now.isMarked(exit.past))) return [];
      here.add(exit.to);
      return [go(`${exit.label ?? "Go on"} from the ${place.name.toLowerCase()}`, exit.to)];
    }),
  );
  const undone = seen.filter(
    (place) => now.awaiting(place.obstacles).length > 0 || standingIn(now, { booklet: now.booklet, place }).length > 0,
  );
  const isFacing = now.place !== undefined && standingIn(now, { booklet: now.booklet, place: now.place }).length > 0;
  return [
    ...afar.slice(0, MOST_FROM_AFAR),
    ...undone.slice(0, MOST_FROM_AFAR).map(({ name }) => go(`Go back to the ${name.toLowerCase()}`, name)),
    ...(isFacing ? [] : [restOption]),
    goOption(LEAVE, "Leave", [{ do: "end", name: LEFT }]),
  ];
}

function placeOptions(now: Situation): Option[] {
  if (now.booklet.id === REALM) return now.place ? realmOptions(now) : [];
  const { place, adventure } = now;
  if (!place) return [];
  const { search } = adventure.cover;
  const searching = { label: "Search the place", minutes: SEARCH_MINUTES, ...search };
  return [
    ...now.people.flatMap(({ name, knows = [] }) => knows.flatMap((deed) => ofDeed(now, deed, "talk", name))),
    ...now
      .awaiting(place.obstacles)
      .flatMap(({ name, ways, then = [] }) =>
        ways.flatMap((way) => ofDeed(now, way, "obstacle", name, following([{ set: [name] }, ...then]))),
      ),
    ...(place.deeds ?? []).flatMap((deed) => ofDeed(now, deed, "deed")),
    ...(search
      ? ofDeed(now, { ...searching, otherwise: [{ say: NOTHING }] }, "deed", undefined, [{ do: "find" }])
      : []),
    ...(place.exits ?? [])
      .filter((exit) => now.holds(exit))
      .map(({ to, label = `Go to ${to}`, past, minutes = EXIT_MINUTES, then }): Option => {
        const whyNot = past === undefined || now.isMarked(past) ? undefined : `In the way: ${past}.`;
        const steps = [...passing(minutes), ...following(then), { do: "go", name: to } as const];
        return { ...goOption(`go/${label}`, label, steps), whyNot };
      }),
    ...(now.isKeyed ? keyedOptions(now) : adventure.cover.site ? siteOptions(now) : []),
    ...(place.safe && !now.isKeyed ? [restOption] : []),
  ];
}

export const NOTHING = "The search turns up nothing.";

function allOptions(now: Situation): readonly Option[] {
  if (now.progress.ending !== undefined) return [];
  if (now.busy) return Object.keys(now.state.play.pending).length > 0 ? [] : fightOptions(now);
  const all = now.settled ? [...heroOptions(now), ...placeOptions(now)] : [];
  return all.filter(({ id }, index) => all.findIndex((each) => each.id === id) === index);
}

const optionsAt = derived((rules, state) => allOptions(situationIn({ rules, state })));

/** Working out everyone's chances is costly, so it is done once for all seats. */
export const optionsIn = ({ rules, state }: Situation): readonly Option[] => optionsAt(rules, state);

export const optionCalled = (now: Situation, id: string): Option | undefined =>
  optionsIn(now).find((each) => each.id === id) ??
  (now.booklet.id === REALM && now.settled && !now.busy ? unlistedJourney(now, id) : undefined);
