import { z } from "zod";
import * as field from "../../kit/fields.ts";
import { characterKey, kindKey, pictureKinds } from "../../kit/pictures/names.ts";
import { refuse } from "../../kit/refusal.ts";
import { command } from "../engine/decision.ts";

const MOST_KINDS = 500;

const forCharacter = command({
  type: "choose-picture",
  summary: "Gives a character an `icon` of the set, in place of any portrait. Without one they get their kind's again.",
  by: "player",
  fields: { character: field.id, icon: field.icon.optional() },
  decide({ character, icon }, decision) {
    decision.played(character);
    if (character in decision.state.table.portraits) decision.record({ type: "portrayed", character });
    const chosen = icon === undefined ? undefined : { icon };
    decision.record({ type: "picture-chosen", key: characterKey(character), chosen });
  },
});

const forKind = command({
  type: "choose-kind-picture",
  summary:
    "Gives all of a `name` an `icon` of the set, or a `portrait`: a small JPEG, as a data URL. With neither they get the usual one again.",
  by: "storyteller",
  fields: {
    kind: z.enum(pictureKinds),
    name: field.name,
    icon: field.icon.optional(),
    portrait: field.portrait.optional(),
  },
  decide({ icon, portrait, ...subject }, decision) {
    if (icon !== undefined && portrait !== undefined) refuse("invalid", "Give an icon or a portrait, and not both.");
    const key = kindKey(subject);
    const upload = portrait === undefined ? undefined : { upload: decision.newId(), portrait };
    decision.record({ type: "picture-chosen", key, chosen: icon === undefined ? upload : { icon } });
    const kinds = Object.keys(decision.state.table.chosenPictures).filter((each) => !each.startsWith(characterKey("")));
    if (kinds.length > MOST_KINDS) refuse("limit", `A campaign chooses the pictures of at most ${MOST_KINDS} kinds.`);
  },
});

export const pictureCommands = [forCharacter, forKind];
