import type { Game } from "../../kit/game.ts";
import type { Keyed } from "../../kit/keyed.ts";
import type { Magic } from "../../kit/magic.ts";
import { remembered } from "../../kit/remembered.ts";
import type { Topic } from "../../kit/rolls.ts";
import { onOff, onUnlessOff, OWN_MAGIC, type Setting } from "../../kit/settings.ts";
import { HOUR, spanText } from "../../kit/time.ts";
import { modulesOf, type Rules } from "../engine/rules.ts";
import type { Table } from "../engine/state.ts";

const physicalDice: Setting = {
  key: "physical-dice",
  name: "Physical dice",
  help: "Players may roll their own dice and type the faces. Each such card says so.",
  options: onOff,
};

const approval: Setting = {
  key: "approval",
  name: "Approve new characters",
  help: "A character that a player makes waits until the Storyteller approves it or asks for changes.",
  options: onOff,
};

const characterFiles: Setting = {
  key: "character-files",
  name: "New characters: from a file",
  help: "Players may bring a character from another campaign. No limit applies to one.",
  options: onUnlessOff,
};

const splitParty: Setting = {
  key: "split-party",
  name: "When the party is split",
  help: "The Storyteller can also share one scene’s story with everyone, under Scenes.",
  options: [
    { value: "own-scene", label: "Players read only their own scene" },
    { value: "every-scene", label: "Everyone reads every scene" },
  ],
};

const paces = [
  { value: "live", label: "Live" },
  { value: "by-post", label: "By post" },
];

const paceOf = ({ byPost }: Game): Setting => ({
  key: "pace",
  name: "Pace",
  help: "By post, each of the Storyteller’s posts calls on the players in the scene, and they call the Storyteller back.",
  options: byPost ? paces.toReversed() : paces,
});

const deadline: Setting = {
  key: "deadline",
  name: "Deadline",
  help: "When it passes, open rolls are made and the round ends on standing orders. The next one is set when somebody acts.",
  options: [
    { value: "none", label: "None" },
    ...[1, 12, 24, 48, 72, 168].map((hours) => ({ value: String(hours), label: spanText(hours * HOUR) })),
  ],
};

const ownMagic = ({ name }: Magic): Setting => ({
  key: OWN_MAGIC,
  name: "The game’s own magic",
  help: `${name} can stand beside it, or take its place. Nothing on a sheet is lost either way.`,
  options: onUnlessOff,
});

export const isByPost = (rules: Rules, table: Table): boolean => settingValues(rules, table).pace === "by-post";

export const deadlineSeconds = (table: Table): number | undefined =>
  Number(table.settings[deadline.key]) * HOUR || undefined;

export const settingsOf = (rules: Rules): readonly Setting[] => [
  paceOf(rules.game),
  deadline,
  splitParty,
  physicalDice,
  approval,
  characterFiles,
  ...(rules.magic && rules.game.hasMagic ? [ownMagic(rules.magic)] : []),
  ...modulesOf(rules).flatMap((module) => module.settings),
];

export const allowsPhysicalDice = (table: Table): boolean => table.settings[physicalDice.key] === "on";

/** The computer plays one scene and shares none, so whoever was elsewhere would have nothing to read. */
export const splitsStory = (table: Table): boolean =>
  !table.computer && table.settings[splitParty.key] !== "every-scene";

export const allowsFiles = (table: Table): boolean => table.settings[characterFiles.key] !== "off";

export const needsApproval = (table: Table): boolean => table.settings[approval.key] === "on";

export const ownRolls: Topic = {
  key: "rolls",
  name: "When a roll is asked for",
  options: [{ value: "roll", label: "Roll it for me" }],
};

export const topicsOf = (rules: Rules, table: Table): readonly Topic[] => [
  ownRolls,
  ...modulesOf(rules).flatMap((module) => module.actions?.topics?.(settingValues(rules, table)) ?? []),
];

const valuesOf = remembered((rules: Rules) =>
  remembered((chosen: Keyed<string>) =>
    Object.fromEntries(settingsOf(rules).map(({ key, options }) => [key, chosen[key] ?? options[0]?.value ?? ""])),
  ),
);

export const settingValues = (rules: Rules, table: Table): Keyed<string> => valuesOf(rules)(table.settings);
