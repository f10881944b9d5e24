import * as field from "../../kit/fields.ts";
import { listed } from "../../kit/phrase.ts";
import { refuse } from "../../kit/refusal.ts";
import { command } from "../engine/decision.ts";
import { settingsOf } from "./settings.ts";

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

const addMagic = command({
  type: "add-magic",
  summary: "Gives the campaign a magic system, for good. A setting then says whether the game's own magic stays on.",
  by: "storyteller",
  fields: { magic: field.id },
  decide({ magic: id }, decision) {
    const { magic, magics } = decision.rules;
    if (magic) refuse("taken", `This campaign has ${magic.name} already.`);
    const { name } =
      magics.find((each) => each.id === id) ?? refuse("unknown-magic", `There is no magic system called “${id}”.`);
    decision.record({ type: "magic-added", magic: id });
    decision.announce({ icon: "magic", title: `The Storyteller added ${name} to the campaign` });
  },
});

export const settingCommands = [chooseSetting, rename, addMagic];
