import type { Character } from "../kernel/character.ts";
import { placed, updated, without } from "../kernel/keyed.ts";
import { sameName } from "../kernel/phrase.ts";
import type { CharacterEvent, PlayEvent, TableEvent } from "./events.ts";
import { moduleCalled, type Rules } from "./rules.ts";
import type { Play, State, Table } from "./state.ts";

/** Records one outcome. No rules, no dice, no clock. */
export function evolve(rules: Rules, state: State, event: TableEvent | PlayEvent): State {
  const withTable = (fields: Partial<Table>) => ({ ...state, table: { ...state.table, ...fields } });
  const { seats, casting, notebook, settings } = state.table;
  switch (event.type) {
    case "founded":
      return withTable({ name: event.name, game: event.game, magic: event.magic });
    case "renamed":
      return withTable({ name: event.name });
    case "setting-chosen":
      return withTable({ settings: { ...settings, [event.key]: event.value } });
    case "seat-added":
      return withTable({ seats: { ...seats, [event.seat.id]: event.seat } });
    case "seat-changed":
      return withTable({ seats: updated(seats, event.seat, (seat) => ({ ...seat, ...event.fields })) });
    case "seat-removed":
      return withTable({ seats: without(seats, event.seat) });
    case "cast":
      return withTable({ casting: { ...casting, [event.character]: event.casting } });
    case "page-written":
      return withTable({ notebook: { ...notebook, [event.page.id]: event.page } });
    case "page-removed":
      return withTable({ notebook: without(notebook, event.page) });
    default:
      return { ...state, play: { ...state.play, ...changeToPlay(rules, state.play, event) } };
  }
}

function changeToPlay(rules: Rules, play: Play, event: PlayEvent): Partial<Play> {
  const { characters, pending, modules } = play;
  switch (event.type) {
    case "character-entered":
      return { characters: { ...characters, [event.character.id]: event.character } };
    case "character-revealed": {
      const hidden = characters[event.character];
      if (!hidden) return {};
      // It goes to the end, or its place would tell how long it had been lurking.
      const { band, ...revealed } = { ...hidden, name: event.name, hidden: false };
      return { characters: { ...without(characters, hidden.id), [hidden.id]: revealed } };
    }
    case "character-left":
      return { characters: without(characters, event.character) };
    case "scene-opened":
      return { scene: event.scene, scenes: { ...play.scenes, [event.scene]: event.name } };
    case "time-passed":
      return { time: event.time };
    case "action-begun":
      return { pending: { ...pending, [event.pending.id]: event.pending } };
    case "prompts-opened":
      return { pending: updated(pending, event.action, (action) => ({ ...action, prompts: event.prompts })) };
    case "rolled": {
      if (!event.question) return {};
      const answer = { [event.question.key]: event.answer };
      return {
        pending: updated(pending, event.question.action, (each) => ({
          ...each,
          answers: { ...each.answers, ...answer },
        })),
      };
    }
    case "action-ended":
      return { pending: without(pending, event.action) };
    case "corrected":
      return { corrections: { ...play.corrections, [event.key]: event.correction } };
    case "in-module": {
      const module = moduleCalled(rules, event.module);
      const slice = module.evolve(modules[module.id] ?? module.initial, event.event);
      return { modules: { ...modules, [module.id]: slice } };
    }
    default:
      return {
        characters: updated(characters, event.character, (character) => ({
          ...character,
          ...changeToCharacter(rules, character, event),
        })),
      };
  }
}

function changeToCharacter(rules: Rules, character: Character, event: CharacterEvent): Partial<Character> {
  const { belongings, conditions } = character;
  switch (event.type) {
    case "described":
      return event.fields;
    case "hidden":
      return { hidden: true };
    case "moved":
      return { scene: event.scene };
    case "sheet-changed":
      return { sheet: rules.game.evolveSheet(character.sheet, event.change) };
    case "belonging-set":
      return { belongings: placed(belongings, event.belonging, ({ id }) => id === event.belonging.id) };
    case "belonging-removed":
      return { belongings: belongings.filter(({ id }) => id !== event.belonging) };
    case "condition-set":
      return { conditions: placed(conditions, event.condition, ({ name }) => sameName(name, event.condition.name)) };
    case "condition-ended":
      return { conditions: conditions.filter(({ name }) => !sameName(name, event.name)) };
  }
}
