import { capitalise, listed, looselyNamed, named, oneLine } from "../../../../src/kit/phrase.ts";
import type { Content, Draft } from "../../content-schema.ts";
import { branchesOpenTo } from "../../rules/adnd-magic.ts";
import { combatSkill } from "../../rules/adnd.ts";
import { branchSkill } from "../../rules/magic.ts";
import type { ConvertedCharacter } from "../conversion.ts";
import { namedItem } from "../items/item.ts";
import { source, warningsOf } from "../sources.ts";

/** AD&D's names for what the library calls otherwise. */
const ALSO_CALLED: readonly (readonly [RegExp, string])[] = [
  [/two.?handed sword/i, "Great sword"],
  [/^staff$/i, "Quarterstaff"],
  [/^(?:medium )?shield$/i, "Large shield"],
  [/^leather(?: armou?r)?$/i, "Hard leather"],
  [/^hammer$/i, "War hammer"],
  [/^(?:foot|horse)?(?:man's )?flail$/i, "War flail"],
];

/** The library's gear of that name, whatever its plus, count or maker: `footman's mace +1` is a mace. */
function gearCalled({ gear }: Content, written: string) {
  const name = oneLine(written.replace(/\(.*|[+-]\d+|^\d+ |\bx ?\d+|^an? /gi, ""));
  const other = ALSO_CALLED.find(([pattern]) => pattern.test(name))?.[1];
  const words = name.split(" ");
  const endings = words.map((_, at) => words.slice(at).join(" "));
  const [whole, ...shorter] = endings.map(
    (each) => looselyNamed(gear, each) ?? looselyNamed(gear, each.replace(/s$/, "")),
  );
  return whole ?? named(gear, other ?? "") ?? shorter.find((each) => each?.weapon ?? each?.armor);
}

/** The character in the library's skills, gear and spells. Its sources tell what had to be chosen or left out. */
export function draftOf(character: ConvertedCharacter, content: Content) {
  const { name, calling, abilities, armor, health, purse, thac0, weapons } = character;
  const skillWith = (weapon: string) =>
    gearCalled(content, weapon)?.weapon?.skill ??
    looselyNamed(
      content.skills.filter(({ combat }) => combat),
      weapon,
    )?.name;
  const trained = (weapons.length > 0 ? weapons : character.gear).flatMap((weapon) => skillWith(weapon) ?? []);
  const fighting = [
    ...trained.flatMap((skill) => [skill, `${skill} parry`]),
    "Dodge",
    ...(character.usesShield ? ["Shield"] : []),
  ]
    .flatMap((skill) => named(content.skills, skill) ?? [])
    .map(({ name, learning }) => [name, combatSkill(thac0, abilities.dexterity, learning)] as const);
  const magic = (["wizard", "priest"] as const).flatMap((caster) => {
    const skill = character.magic[caster];
    return skill === undefined
      ? []
      : branchesOpenTo(caster).map((branch) => [branchSkill(caster, branch), skill] as const);
  });

  const gear = new Map<string, number>();
  const magicItems = new Map(
    character.gear.map((written) => [written, namedItem(written.replace(/ ?(?:\(\d+\)|\bx ?\d+)$/, ""))]),
  );
  for (const written of character.gear) {
    const item =
      magicItems.get(written)?.name ??
      gearCalled(content, written)?.name ??
      capitalise(written.replace(/^\d+ (?!f(?:ee)?t)| ?\(\d+\)$/, ""));
    const [, before, after] = /^(\d{1,5}) (?!f(?:ee)?t)|(?:\(|\bx ?)(\d{1,5})\)?$/.exec(written) ?? [];
    gear.set(item, (gear.get(item) ?? 0) + (Number(before ?? after) || 1));
  }
  const unknown = weapons.filter((weapon) => skillWith(weapon) === undefined);
  const unlearned = character.spells.filter((spell) => !looselyNamed(content.spells, spell));
  const items = [
    ...new Map(
      [...magicItems.values()].flatMap((item) => (item ? [[item.name.toLowerCase(), item] as const] : [])),
    ).values(),
  ];
  const doubts = [
    character.sources.skills.guess,
    weapons.length === 0 && "No proficiencies are listed, so the weapons carried stand for them.",
    unknown.length > 0 && `No skill was found for ${listed(unknown)}.`,
  ];
  const onlyNoted = (why: string, things: readonly string[]) =>
    things.length > 0 ? `${why}, so only in the notes: ${listed(things)}.` : "";
  const sources = {
    ...character.sources,
    skills: source(character.sources.skills.text, doubts.filter(Boolean).join(" ")),
    gear: source(
      character.gear.join(", "),
      items.flatMap(({ name, sources }) => warningsOf(name, [sources.magic])).join(" "),
    ),
    spells: source(character.spells.join(", "), onlyNoted("Not in the library", unlearned)),
  };
  return {
    draft: {
      name,
      calling,
      abilities,
      armor,
      health,
      purse,
      notes: character.text,
      skills: Object.fromEntries([...fighting, ...magic]),
      gear: Object.fromEntries(gear),
      spells: character.spells.flatMap((spell) => looselyNamed(content.spells, spell)?.name ?? []),
    } satisfies Draft,
    /** The magic items among its gear that the library lacks. */
    items: items.filter((item) => !looselyNamed(content.gear, item.name)?.magic).map(({ entry }) => entry),
    sources,
  };
}
