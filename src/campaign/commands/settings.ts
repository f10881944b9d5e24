import * as field from "../../kernel/fields.ts";
import { listed } from "../../kernel/phrase.ts";
import { refuse } from "../../kernel/refusal.ts";
import { command } from "../decision.ts";
import { settingsOf } from "../rules.ts";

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

export const settingCommands = [chooseSetting, rename];
