import type { Keyed } from "../../src/kit/keyed.ts";
import { onOff, type Setting } from "../../src/kit/settings.ts";
import { presetNames } from "./rules/proficiency.ts";

export const settings: readonly Setting[] = [
  {
    key: "anaams.new-casters",
    name: "Anaams: players may begin as",
    help: "Each chooses once, for their own character. After that the Storyteller hands out advancement.",
    options: [
      { value: "pupil", label: "A priest, or up to a pupil" },
      { value: "journeyman", label: "A priest, or up to a journeyman" },
      { value: "master", label: "A priest, or up to a master" },
      { value: "nothing", label: "Nothing: the Storyteller decides" },
    ],
  },
  {
    key: "anaams.effects",
    name: "Anaams: a spell’s effect",
    help: "By post, play is quicker if the suggested effect lands at once. Its harm or healing can still be corrected.",
    options: [
      { value: "waits", label: "Waits for the Storyteller" },
      { value: "lands", label: "Lands as suggested" },
    ],
  },
  {
    key: "anaams.halved",
    name: "Anaams: priests mend twice as fast",
    help: "This halves the days that each point of life manna takes, for a campaign with much fighting.",
    options: onOff,
  },
  {
    key: "anaams.tiring",
    name: "Anaams: mages who tire",
    help: "Casting past an empty pool draws on life manna, which comes back as slowly as a priest’s.",
    options: onOff,
  },
];

export const optionsOf = (values: Keyed<string>) => ({
  playersPresets: presetNames.slice(0, presetNames.findIndex((name) => name === values["anaams.new-casters"]) + 1),
  effectsLand: values["anaams.effects"] === "lands",
  halved: values["anaams.halved"] === "on",
  tiring: values["anaams.tiring"] === "on",
});
