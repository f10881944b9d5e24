import { z } from "zod";
import * as field from "../../kernel/fields.ts";
import { listed, sameName } from "../../kernel/phrase.ts";
import { refuse } from "../../kernel/refusal.ts";
import { spanText, YEAR } from "../../kernel/time.ts";
import { passTime } from "../clock.ts";
import { command, type Decision } from "../decision.ts";
import { settingsOf } from "../rules.ts";
import { turnsOf } from "../turn.ts";

function checkNothingWaits(decision: Decision): void {
  if (Object.keys(decision.state.play.pending).length > 0) {
    refuse("under-way", "Some rolls are still open, so make them or call them off first.");
  }
}

const openScene = command({
  type: "open-scene",
  summary: "Moves the party to a scene. A name that was used before goes back there, to the foes who were left.",
  by: "storyteller",
  fields: { name: field.name },
  decide({ name }, decision) {
    checkNothingWaits(decision);
    const { scenes, characters } = decision.state.play;
    const scene = Object.entries(scenes).find(([, known]) => sameName(known, name))?.[0] ?? decision.newId();
    decision.record({ type: "scene-opened", scene, name });
    for (const { id, side } of Object.values(characters)) {
      if (side === "party") decision.record({ type: "moved", character: id, scene });
    }
    decision.tell({ style: "heading", title: name });
  },
});

const pass = command({
  type: "pass-time",
  summary: "Moves the clock on, and does all that falls due. `resting` is sleep and bed rest.",
  by: "storyteller",
  fields: {
    seconds: z
      .int()
      .min(1)
      .max(1000 * YEAR, "is past the limit of 1,000 years at once"),
    resting: z.boolean().default(false),
  },
  decide(span, decision) {
    checkNothingWaits(decision);
    const notes = passTime(decision, span, turnsOf(decision));
    const title = `${span.resting ? "The party rests for" : "Time passes:"} ${spanText(span.seconds)}`;
    decision.tell({ icon: "time", title, notes, rule: "rest" });
  },
});

const chooseSetting = command({
  type: "choose-setting",
  summary: "Sets one of the campaign's settings. The view lists them with their options.",
  by: "storyteller",
  fields: { key: field.id, value: field.id },
  decide({ key, value }, decision) {
    const { name, options } =
      settingsOf(decision.rules).find((setting) => setting.key === key) ??
      refuse("not-found", `This campaign has no setting called “${key}”.`);
    const values = options.map((option) => option.value);
    const { label } =
      options.find((option) => option.value === value) ?? refuse("invalid", `${name} must be ${listed(values, "or")}.`);
    decision.record({ type: "setting-chosen", key, value });
    decision.announce({ icon: "pen", title: `The Storyteller set “${name}” to ${label}` });
  },
});

const rename = command({
  type: "rename-campaign",
  summary: "Gives the campaign another name.",
  by: "storyteller",
  fields: { name: field.name },
  decide({ name }, decision) {
    decision.record({ type: "renamed", name });
  },
});

export const worldCommands = [openScene, pass, chooseSetting, rename];
