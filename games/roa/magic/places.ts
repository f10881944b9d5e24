import { z } from "zod";
import * as field from "../../../src/kit/fields.ts";
import { counted } from "../../../src/kit/phrase.ts";
import { DAY } from "../../../src/kit/time.ts";
import { greatTimes, holyMarks, landPerPlace, STRONGEST_PLACE } from "../rules/power.ts";
import { command, rollSecretly, type Turn } from "../types.ts";
import type { Place } from "./types.ts";

const secret = { style: "notice", icon: "magic", audience: "storyteller", rule: "places-and-times" } as const;

const setPlace = command({
  type: "roa.set-place",
  summary: "Says what this scene does to magic. Players learn of it only when they stand there.",
  by: "storyteller",
  fields: {
    bonus: field.whole(-100, 100).default(0),
    essence: field.name.optional(),
    holy: z.strictObject({ deity: field.name, marks: z.array(z.enum(holyMarks)).max(4) }).optional(),
    mana: z.enum(["usual", "thin", "dead"]).default("usual"),
    notes: field.line(1000).default(""),
  },
  decide({ holy, ...place }, turn) {
    turn.record({
      type: "place-set",
      scene: turn.world.scene,
      place: { ...place, holy: holy && { ...holy, marks: [...new Set(holy.marks)] } },
    });
    turn.tell({ ...secret, title: "The magic of this place is set" });
  },
});

/** One site of at least this power, with everything else about it at the book's odds. One in three having an essence is ours. */
function rollSite(turn: Turn, least: number): Place {
  const oneIn = (sides: number, purpose: string) => rollSecretly(turn, purpose, `1D${sides}`) === 1;
  let bonus = least;
  while (bonus < STRONGEST_PLACE && oneIn(10, "A stronger place")) bonus += 5;
  const essences = [...new Set(turn.world.content.spells.flatMap((spell) => spell.essences))];
  const essence =
    essences.length > 0 && oneIn(3, "An essence")
      ? essences[rollSecretly(turn, "Which essence", `1D${essences.length}`) - 1]
      : undefined;
  const area = Math.floor(100 / rollSecretly(turn, "Its size", "1D100"));
  const nexus = oneIn(20, "A nexus");
  const notes = [
    `About ${Math.round(10 * Math.sqrt(area))} feet across.`,
    area >= 10 && oneIn(6, "A stronger centre") && "Its centre is 5 stronger.",
    oneIn(10, "A spell effect") && "Its power shows as a spell effect.",
    nexus && (oneIn(10, "A gate") ? "It is a nexus, and can open a gate." : "It is a nexus between planes."),
  ];
  return { bonus, essence, mana: "usual", notes: notes.filter(Boolean).join(" ") };
}

const siteText = ({ bonus, essence }: Place) => `+${bonus}${essence === undefined ? "" : ` for ${essence}`}`;

const MOST_LISTED = 12;

const survey = command({
  type: "roa.survey",
  summary: "Rolls the strongest places of power in so many square miles. Each can be put in a scene with one tap.",
  by: "storyteller",
  fields: { squareMiles: field.whole(1, 200_000_000) },
  decide({ squareMiles }, turn) {
    let least = 5;
    while (least < STRONGEST_PLACE && squareMiles / landPerPlace(least) > MOST_LISTED) least += 5;
    const land = landPerPlace(least);
    const count =
      Math.floor(squareMiles / land) +
      Number(rollSecretly(turn, "One more place", "1D1000") <= (1000 * (squareMiles % land)) / land);
    const sites = Array.from({ length: count }, () => rollSite(turn, least)).sort((a, b) => b.bonus - a.bonus);
    turn.tell({
      ...secret,
      style: undefined,
      title: `${counted(count, "place")} of power of +${least} or more, in ${counted(squareMiles, "square mile")}`,
      rows: sites.map((site, index) => ({ label: `${index + 1}. ${siteText(site)}`, text: site.notes })),
      offers: sites.map((site, index) => ({
        label: `Put number ${index + 1} here`,
        command: { type: "roa.set-place", ...site },
      })),
    });
  },
});

const castStars = command({
  type: "roa.cast-stars",
  summary:
    "Rolls the rare times of power for years to come, in place of any rolled before. Players learn of each on its day.",
  by: "storyteller",
  fields: { years: field.whole(1, 1000) },
  decide({ years }, turn) {
    const { time, state } = turn.world;
    const today = time - (time % DAY);
    const rolled = Array.from({ length: years }, (_, year) =>
      greatTimes.flatMap(({ name, bonus, years: every }) => {
        const day = rollSecretly(turn, name, `1D${365 * every}`);
        return day <= 365 ? [{ name, bonus, day: today + (365 * year + day) * DAY, foretold: false }] : [];
      }),
    ).flat();
    const kept = state.times.filter(({ day, foretold }) => day === today || (day > today && foretold));
    turn.record({ type: "times-set", times: [...kept, ...rolled].sort((a, b) => a.day - b.day) });
    turn.tell({
      ...secret,
      title: `The next ${counted(years, "year")} hold ${counted(rolled.length, "rare time")} of power`,
    });
  },
});

const foretell = command({
  type: "roa.foretell",
  summary: "Makes a time of power known, so many `days` from today. It takes the place of any secret one on that day.",
  by: "storyteller",
  fields: { name: field.name, bonus: field.whole(1, 100), days: field.whole(0, 365_000) },
  decide({ name, bonus, days }, turn) {
    const { time, state } = turn.world;
    const day = time - (time % DAY) + days * DAY;
    const others = state.times.filter((each) => each.day >= time - DAY && (each.day !== day || each.foretold));
    turn.record({
      type: "times-set",
      times: [...others, { name, bonus, day, foretold: true }].sort((a, b) => a.day - b.day),
    });
    turn.tell({
      style: "notice",
      icon: "magic",
      title: `Foretold: ${name}, of +${bonus}, ${days === 0 ? "today" : `in ${counted(days, "day")}`}`,
    });
  },
});

export const placeCommands = [setPlace, survey, castStars, foretell];
