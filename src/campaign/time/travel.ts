import { z } from "zod";
import { everyoneIn } from "../../kit/cast.ts";
import * as field from "../../kit/fields.ts";
import { counted, sameName } from "../../kit/phrase.ts";
import { refuse } from "../../kit/refusal.ts";
import { DAY, spanText } from "../../kit/time.ts";
import { rollOn, tableCalled } from "../booklet/tables.ts";
import { command } from "../engine/decision.ts";
import { enterScene, partyAtHand, sceneCalled } from "../scenes/enter.ts";
import { openScenes } from "../seats/seating.ts";
import { type Appointment, passingTime } from "./clock.ts";
import { eat } from "./food.ts";
import { cardOf, checkCanPass } from "./pass.ts";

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
    table: z
      .strictObject({ booklet: field.id.optional(), table: field.name })
      .optional()
      .describe("What is met comes from this table, and not from the terrain."),
    behind: field
      .whole(0, DAY - 1)
      .optional()
      .describe("For a journey that was stopped: the seconds of its first day that are done."),
  },
  *steps({ to, days, terrain, danger, table, behind }, decision) {
    const drawn = table && tableCalled(decision.state, table);
    const { game } = decision.rules;
    if (terrain !== undefined && !game.travel?.terrains.includes(terrain)) {
      refuse("invalid", `This game has no encounters for “${terrain}”.`);
    }
    checkCanPass(decision, days * DAY);
    const way = `On the way to ${to}`.slice(0, 80).toWellFormed();
    const onTheWay = everyoneIn(decision.state.play.characters).filter(
      ({ side, scene }) => side === "party" && sameName(decision.state.play.scenes[scene]?.name ?? "", way),
    );
    if (behind !== undefined && onTheWay.length === 0) refuse("moved", `Nobody is on the way to ${to} any more.`);
    const party = behind === undefined ? partyAtHand(decision) : onTheWay;
    if (party.length === 0) refuse("no-party", "There is nobody in the party to travel.");
    const road = sceneCalled(decision, way);
    if (party[0]?.scene !== road.id) enterScene(decision, road, party);
    decision.scene = road.id;

    const before = decision.state;
    const start = before.play.time - (behind ?? 0);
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
    const passed = yield* passingTime(
      decision,
      { seconds: days * DAY - (behind ?? 0), spent: "adventuring" },

      { preview, also: evening },
    );

    const gone = Math.floor((decision.state.play.time - start) / DAY);
    const [left, partOfDay] = [days - gone, (decision.state.play.time - start) % DAY];
    const card = cardOf(
      decision,
      before,
      passed,
      `The party travels for ${spanText(decision.state.play.time - before.play.time)}`,
    );
    // The whole party arrives as it is by then, with whoever has joined or left it on the road.
    const apart = openScenes(decision.state.play).length > 1;
    const onward =
      left > 0
        ? {
            label: `Travel the other ${spanText(left * DAY - partOfDay)}`,
            command: { type: "travel", to, days: left, terrain, danger, table, behind: partOfDay },
          }
        : {
            label: `Arrive at ${to}`,
            command: { type: "open-scene", name: to, characters: apart ? party.map(({ id }) => id) : undefined },
          };
    const halted = left > 0 || journey.met;
    const notes = [{ text: `${counted(journey.eaten, "ration")} eaten.` }, ...(card.notes ?? [])];
    // The days have passed for those who stayed behind too.
    const everyone = Object.keys(decision.state.play.characters);
    decision.tell({ ...card, notes, offers: halted ? [onward] : [], rule: "travel" }, everyone);
    if (journey.met && drawn) rollOn(decision, drawn.booklet, drawn.table, "storyteller");
    else if (journey.met && terrain !== undefined) game.travel?.encounter(decision.turnOf(game), terrain);
    if (!halted) enterScene(decision, sceneCalled(decision, to), party);
  },
});
