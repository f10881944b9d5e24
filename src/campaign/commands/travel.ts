import { hasCondition, type Character } from "../../kernel/character.ts";
import * as field from "../../kernel/fields.ts";
import type { Happening } from "../../kernel/module.ts";
import { counted, listed, sameName } from "../../kernel/phrase.ts";
import { refuse } from "../../kernel/refusal.ts";
import { DAY } from "../../kernel/time.ts";
import { passTime, type Appointment } from "../clock.ts";
import { command, type Decision } from "../decision.ts";
import { hoardOf, STASH } from "../hoards.ts";
import { takeAway } from "../holding.ts";
import { cardOf, checkCanPass } from "../passing.ts";
import { enterScene, partyAtHand, sceneCalled } from "../scenes.ts";
import { turnOf, turnsOf } from "../turn.ts";

const FOOD = "Rations";
const HUNGRY = "Hungry";

/** Each eats their own, or else the stash's, or else a companion's. A follower's food is part of its keep. */
function eat(decision: Decision, party: readonly Character[]): { eaten: number; news: Happening[] } {
  const eaters = party
    .flatMap(({ id }) => decision.state.play.characters[id] ?? [])
    .filter((each) => !each.follower && !decision.rules.game.glance(each).dead);
  const feeds = (holder: string) => {
    const food = hoardOf(decision.state.play, holder).belongings.find(
      ({ name, quantity }) => sameName(name, FOOD) && quantity > 0,
    );
    return food !== undefined && Boolean(takeAway(decision, holder, food.id, 1));
  };
  const unfed = eaters.filter(({ id }) => !feeds(id)).filter(() => ![STASH, ...party.map(({ id }) => id)].some(feeds));
  const newlyHungry = unfed.filter((each) => !hasCondition(each, HUNGRY));
  for (const { id } of newlyHungry)
    decision.record({ type: "condition-set", character: id, condition: { name: HUNGRY } });
  for (const { id } of eaters.filter((each) => !unfed.includes(each) && hasCondition(each, HUNGRY))) {
    decision.record({ type: "condition-ended", character: id, name: HUNGRY });
  }
  const text = `There are no rations left for ${listed(newlyHungry.map(({ name }) => name))}.`;
  return { eaten: eaters.length - unfed.length, news: newlyHungry.length > 0 ? [{ text, stops: true }] : [] };
}

export const travelCommand = command({
  type: "travel",
  summary:
    "Takes the party `to` a scene over `days`. Each day uses rations, and has `danger` chances in 100 of an encounter.",
  by: "storyteller",
  fields: {
    to: field.name,
    days: field.whole(1, 1000),
    terrain: field.id.optional(),
    danger: field.whole(0, 100).default(0),
  },
  decide({ to, days, terrain, danger }, decision) {
    const { game } = decision.rules;
    if (terrain !== undefined && !game.terrains.includes(terrain)) {
      refuse("invalid", `This game has no encounters for “${terrain}”.`);
    }
    checkCanPass(decision, days * DAY);
    const party = partyAtHand(decision);
    if (party.length === 0) refuse("no-party", "There is nobody in the party to travel.");
    const road = sceneCalled(decision, `On the way to ${to}`.slice(0, 80).toWellFormed());
    if (party[0]?.scene !== road.id) enterScene(decision, road, party);
    decision.scene = road.id;

    const before = decision.state;
    const start = before.play.time;
    const journey = { eaten: 0, met: false };
    const evening = (): Appointment[] => {
      const time = start + DAY * (1 + Math.floor((decision.state.play.time - start) / DAY));
      const meal = () => {
        const { eaten, news } = eat(decision, party);
        journey.eaten += eaten;
        return news;
      };
      const watch = () => {
        journey.met =
          decision.roll({ purpose: "An encounter", notation: "1D100", audience: "storyteller" }).total <= danger;
        return journey.met
          ? [{ text: "Something is met on the way.", audience: "storyteller", stops: true } as const]
          : [];
      };
      const unforeseen = `A ${danger}% chance of an encounter, each day.`;
      return [{ time, happen: meal }, ...(danger > 0 ? [{ time, unforeseen, happen: watch }] : [])];
    };
    const { preview } = decision.circumstances;
    const passed = passTime(decision, { seconds: days * DAY, spent: "adventuring" }, turnsOf(decision), {
      preview,
      also: evening,
    });

    const gone = Math.floor((decision.state.play.time - start) / DAY);
    const left = days - gone;
    const card = cardOf(decision, before, passed, `The party travels for ${counted(gone, "day")}`);
    const onward =
      left > 0
        ? {
            label: `Travel the other ${counted(left, "day")}`,
            command: { type: "travel", to, days: left, terrain, danger },
          }
        : { label: `Arrive at ${to}`, command: { type: "open-scene", name: to } };
    const halted = left > 0 || journey.met;
    const notes = [{ text: `${counted(journey.eaten, "ration")} eaten.` }, ...(card.notes ?? [])];
    decision.tell({ ...card, notes, offers: halted ? [onward] : [], rule: "travel" });
    if (journey.met && terrain !== undefined) game.encounter?.(turnOf(decision, game), terrain);
    if (!halted) enterScene(decision, sceneCalled(decision, to), party);
  },
});
