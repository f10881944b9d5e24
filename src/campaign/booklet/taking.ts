import type { Step } from "../../documents/adventures/progress.ts";
import { partyIn } from "../../kit/cast.ts";
import { without } from "../../kit/keyed.ts";
import { named } from "../../kit/phrase.ts";
import { refuse } from "../../kit/refusal.ts";
import type { Decision } from "../engine/decision.ts";
import { perform } from "../engine/perform.ts";
import { playersOf } from "../seats/seating.ts";
import { cast } from "./arriving.ts";
import { heroesOf } from "./hero-options.ts";
import { conclude } from "./meetings.ts";
import { DONE, type Option } from "./option.ts";
import { FIGHT_ON, RETREAT } from "./options.ts";
import { doneBy, linked, putSteps, setProgress } from "./record.ts";
import { situationIn } from "./situation.ts";
import { pay } from "./treasure.ts";

interface How {
  readonly character?: string;
  readonly seat?: string;
  readonly success?: boolean;
}

function bringHeroes(decision: Decision, names: readonly string[], seat: string | undefined): void {
  const player = seat === undefined ? undefined : decision.seatCalled(seat).id;
  for (const hero of names.map((name) => linked(heroesOf(situationIn(decision)), name))) {
    for (const character of cast(decision, hero, (guide) => guide.hero?.(guide.world.content, hero)))
      decision.record({ type: "cast", character, casting: { player } });
  }
}

function playRound(decision: Decision, retreating: boolean, voters: readonly string[]): void {
  const { fight, adventure, progress } = situationIn(decision);
  const { tactics = "steady" } = named(adventure.encounters, progress.meeting?.name ?? "") ?? {};
  const flight = retreating ? fight?.fighting?.flee?.(fight.world) : [];
  if (!flight) return conclude(decision, "fled");
  const eager = partyIn(decision.state.play.characters).flatMap(({ id }) =>
    playersOf(decision.state, id).some((seat) => voters.includes(seat.id)) ? id : [],
  );
  for (const request of [...flight, ...(fight?.fighting?.playRound?.(fight.world, tactics, eager) ?? [])])
    perform(decision, request);
}

export function takeOption(decision: Decision, option: Option, { character, seat, success }: How): void {
  const { id, label, trial, costs, heroes, before = [], then = [], otherwise = [] } = option;
  const { votes, moves } = situationIn(decision).progress;
  const alone = !option.together && id !== FIGHT_ON;
  setProgress(decision, { votes: alone ? without(votes, seat ?? "") : {}, closed: null, moves: moves + 1 });
  if (heroes) return bringHeroes(decision, heroes, seat);
  if (option.kind === "fight")
    return playRound(
      decision,
      id === RETREAT,
      Object.keys(votes).filter((each) => votes[each]?.option === FIGHT_ON),
    );

  const doer = character === undefined ? option.doers?.[0]?.character : decision.seen(character);
  const able = option.doers?.find((each) => each.character.id === doer?.id);
  const whyNot = option.whyNot ?? (option.doers && (able ? able.whyNot : `${doer?.name ?? ""} cannot try that.`));
  if (whyNot !== undefined && success === undefined) refuse("not-possible", whyNot);
  decision.tell({ style: "notice", icon: "person", title: alone && doer ? `${doer.name}: ${label}` : label });
  if (costs) pay(decision, costs);
  const tried = (by: string): Step[] => (option.repeat ? [] : [{ do: "note", option: id, by }]);
  const branches = { then: [...tried(DONE), ...then], otherwise: [...tried(doer?.id ?? ""), ...otherwise] };
  const steps: readonly Step[] =
    trial && success === undefined
      ? [{ do: "try", trial, reason: label, ...branches }]
      : branches[success === false ? "otherwise" : "then"];
  putSteps(decision, doneBy(option.kind === "go" ? undefined : doer?.id, [...before, ...steps, { do: "introduce" }]));
}
