import { whoKnowsSheet } from "../../../src/kit/character.ts";
import * as field from "../../../src/kit/fields.ts";
import { listed, looselyNamed, named } from "../../../src/kit/phrase.ts";
import { refuse } from "../../../src/kit/refusal.ts";
import { rating } from "../character/skills.ts";
import type { Content } from "../content-schema.ts";
import { branchSkill } from "../rules/magic.ts";
import { command } from "../types.ts";
import { teach } from "./study/learning.ts";
import type { Faith } from "./types.ts";

export function faithIn({ deities }: Content, name: string): Faith {
  const deity = looselyNamed(deities, name) ?? refuse("not-found", `The library has no deity called “${name}”.`);
  const as =
    (kind: "deity" | "servant" | "friend") =>
    ({ name, prime, secondary }: { name: string; prime: string[]; secondary: string[] }) => ({
      name,
      kind,
      prime,
      secondary,
    });
  const friends = deity.friends.flatMap((friend) => named(deities, friend) ?? []);
  return { patrons: [as("deity")(deity), ...deity.servants.map(as("servant")), ...friends.map(as("friend"))] };
}

const setFaith = command({
  type: "roa.set-faith",
  summary: "Gives a character a god. A player can choose once; after that it is the Storyteller's to change.",
  by: "player",
  fields: { character: field.id, deity: field.name },
  decide({ character, deity }, turn) {
    const priest = turn.actor.storyteller ? turn.played(character) : turn.able(character, "mind");
    if (priest.sheet.faith && !turn.actor.storyteller)
      refuse("forbidden", "Only the Storyteller can change a character’s god.");
    const faith = faithIn(turn.world.content, deity);
    turn.change(character, { type: "set", fields: { faith } });
    turn.tell({
      style: "notice",
      icon: "magic",
      audience: whoKnowsSheet(priest),
      title: `${priest.name} serves ${faith.patrons[0]?.name ?? ""}`,
    });
  },
});

const setPiety = command({
  type: "roa.set-piety",
  summary: "After a lapse, a god `grants` prayers only up to a level. `null` is atonement.",
  by: "storyteller",
  fields: { character: field.id, grants: field.whole(0, 100).nullable() },
  decide({ character, grants }, turn) {
    const priest = turn.seen(character);
    const faith = priest.sheet.faith ?? refuse("not-found", `${priest.name} serves no god.`);
    turn.change(character, { type: "set", fields: { faith: { ...faith, grants: grants ?? undefined } } });
    const title =
      grants === null
        ? `${priest.name} has atoned`
        : `${priest.name} is out of favour, and is granted nothing over level ${grants}`;
    turn.tell({ style: "notice", icon: "magic", audience: whoKnowsSheet(priest), title, rule: "priests-and-bards" });
  },
});

const teachPrayers = command({
  type: "roa.teach-prayers",
  summary: "Teaches a priest every spell of one level in the library, in the branches that they have a skill in.",
  by: "storyteller",
  fields: { character: field.id, level: field.whole(1, 1000) },
  decide({ character, level }, turn) {
    const priest = turn.seen(character);
    const { name, sheet } = priest;
    const prayers = turn.world.content.spells.filter(
      (spell) =>
        spell.level === level &&
        !named(sheet.spells, spell.name) &&
        spell.branches.every((branch) => rating(sheet, branchSkill("priest", branch)) > 0),
    );
    if (prayers.length === 0) refuse("unchanged", `There is no prayer of level ${level} left for ${name} to learn.`);
    for (const prayer of prayers) teach(turn, priest, { ...prayer, magic: "priest" });
    turn.tell({
      icon: "magic",
      audience: whoKnowsSheet(priest),
      title: `${name} is taught the prayers of level ${level}`,
      notes: [{ text: `${listed(prayers.map((prayer) => prayer.name))}.` }],
      rule: "priests-and-bards",
    });
  },
});

export const faithCommands = [setFaith, setPiety, teachPrayers];
