import { z } from "zod";
import { withDiceFromFormat1 } from "../../dice/format-1.ts";
import type { Viewer } from "../../kit/audience.ts";
import { ageAt } from "../../kit/calendar.ts";
import type { Character, Newcomer } from "../../kit/character.ts";
import { checked } from "../../kit/checked.ts";
import * as field from "../../kit/fields.ts";
import type { CharacterFile, Game } from "../../kit/game.ts";
import { refuse } from "../../kit/refusal.ts";
import type { Rules } from "../engine/rules.ts";
import type { State } from "../engine/state.ts";

const FORMAT = 2;

const partOf = (game: Game) => game.characterFile ?? refuse("no-files", `${game.name} has no character files.`);

/** A character apart from any campaign, holding only what the viewer knows of them. */
export function fileOf({ game, magic }: Rules, { table, play }: State, viewer: Viewer, character: Character) {
  const { id, name, calling, notes, born, purse, belongings } = character;
  if (!viewer.storyteller && !viewer.characters.includes(id)) refuse("forbidden", `You do not play ${name}.`);
  const characterFile = partOf(game);
  const caster = magic?.characterFile.pack(play.modules[magic.id] ?? magic.initial, id);
  return {
    realms: "character",
    format: FORMAT,
    game: game.id,
    name,
    calling,
    notes,
    secretNotes: (viewer.storyteller && character.side === "party" && character.notesPutAway) || undefined,
    age: born === undefined ? undefined : ageAt(play.time, born),
    purse,
    belongings: belongings.map(({ name, quantity, ready, price, fixed, traits }) => ({
      name,
      quantity,
      ready,
      price,
      fixed,
      traits: characterFile.packTraits(traits, viewer, id),
    })),
    sheet: characterFile.packSheet(character, viewer),
    magic: magic && caster !== undefined ? { [magic.id]: caster } : undefined,
    portrait: table.portraits[id],
  };
}

const heading = z.object({ realms: z.literal("character"), format: z.int(), game: z.string().max(40) });

const schemaFor = (characterFile: CharacterFile) =>
  z.strictObject({
    ...heading.shape,
    name: field.name,
    calling: field.line(80).default(""),
    notes: field.prose.default(""),
    secretNotes: field.prose.optional(),
    age: field.whole(0, 200_000).optional(),
    purse: field.money.default(0),
    belongings: z
      .array(
        z.strictObject({
          name: field.name,
          quantity: field.whole(0, 1_000_000).default(1),
          ready: z.boolean().default(false),
          price: field.money.optional(),
          fixed: z.literal(true).optional(),
          traits: characterFile.traits,
        }),
      )
      .max(500)
      .default([]),
    sheet: characterFile.sheet,
    magic: z.record(z.string().max(40), z.unknown()).default({}),
    portrait: field.portrait.optional(),
  });

export function readFile({ game, magic }: Rules, file: unknown): { newcomer: Newcomer; portrait?: string } {
  const head = heading.safeParse(file).data ?? refuse("invalid", "That is not a character file from Realms.");
  if (head.format > FORMAT)
    refuse("newer-format", "That file is from a newer version of Realms, so update Realms to open it.");
  if (head.game !== game.id)
    refuse("other-game", `That character is from another game, and this campaign plays ${game.name}.`);
  const {
    realms,
    format,
    game: _,
    portrait,
    magic: casters,
    ...newcomer
  } = checked(schemaFor(partOf(game)), head.format === 1 ? withDiceFromFormat1(file) : file, "the character file");
  const foreign = Object.keys(casters).find((id) => id !== magic?.id);
  if (foreign !== undefined)
    refuse("other-magic", `That character uses the magic system “${foreign}”, so add it in Settings first.`);
  const caster =
    magic && magic.id in casters
      ? checked(magic.characterFile.schema, casters[magic.id], "the character’s magic")
      : undefined;
  return { newcomer: { ...newcomer, magic: caster }, portrait };
}
