import { changedProgress } from "../../documents/adventures/progress.ts";
import type { Character, Hoard } from "../../kit/character.ts";
import { placed, put, updated, without } from "../../kit/keyed.ts";
import { sameName } from "../../kit/phrase.ts";
import { changedBoard } from "../../kit/maps/board.ts";
import type { CharacterEvent, HoardEvent, PlayEvent, TableEvent } from "./events.ts";
import { hoardOf } from "../inventory/stash.ts";
import { preparationIn } from "../scenes/preparation.ts";
import { moduleCalled, type Rules } from "./rules.ts";
import type { Play, State, Table } from "./state.ts";

/** Records one outcome. No rules, no dice, no clock. */
export function evolve(rules: Rules, state: State, event: TableEvent | PlayEvent): State {
  const withTable = (fields: Partial<Table>) => ({ ...state, table: { ...state.table, ...fields } });
  const { seats, casting, notebook, library, proposals, portraits, standingAnswers, settings } = state.table;
  switch (event.type) {
    case "founded":
      return withTable({ name: event.name, game: event.game, magic: event.magic });
    case "magic-added":
      return withTable({ magic: event.magic });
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
    case "shelved":
      return withTable({ library: { ...library, [event.entry.id]: event.entry } });
    case "restocked": {
      const replaced = new Set(event.replaced);
      const entries = [...Object.values(library).filter(({ id }) => !replaced.has(id)), ...event.entries];
      return withTable({ library: Object.fromEntries(entries.map((entry) => [entry.id, entry])) });
    }
    case "unshelved":
      return withTable({ library: without(library, event.entry) });
    case "proposed":
      return withTable({ proposals: put(proposals, event.seat, event.proposal) });
    case "portrayed":
      return withTable({ portraits: put(portraits, event.character, event.portrait) });
    case "standing-answer": {
      const answers = put(standingAnswers[event.character] ?? {}, event.topic, event.answer);
      return withTable({ standingAnswers: { ...standingAnswers, [event.character]: answers } });
    }
    case "chained":
      return withTable({ chains: put(state.table.chains, event.seat, event.chain) });
    case "refused":
    case "story-shared":
      return state;
    case "cued":
      return withTable({ cues: put(state.table.cues, event.scene, event.cue) });
    case "deadline-set":
      return withTable({ deadlines: put(state.table.deadlines, event.scene, event.deadline) });
    case "deadline-missed":
      return withTable({ deadlines: without(state.table.deadlines, event.scene) });
    case "months-named":
      return withTable({ months: event.months });
    case "adventure-set":
      return withTable({
        adventure: event.adventure,
        editions: (state.table.editions ?? 0) + 1,
        renamings: event.renamings,
      });
    case "computer-seated":
      return withTable({ computer: event.seated });
    case "evening-set":
      return withTable({ evening: event.evening });
    case "character-entered": {
      const { character } = event;
      const arrival = { character, time: state.play.time, version: state.version };
      const arrivals =
        character.side === "party" ? put(state.table.arrivals, character.id, arrival) : state.table.arrivals;
      return { ...withTable({ arrivals }), play: { ...state.play, ...changeToPlay(rules, state.play, event) } };
    }
    case "scene-entered": {
      const { play, table } = state;
      const fresh = play.scenes[event.scene]?.prepared;
      const preparations = fresh
        ? put(table.preparations, event.scene, preparationIn(play, event.scene))
        : table.preparations;
      return { ...withTable({ preparations }), play: { ...play, ...changeToPlay(rules, play, event) } };
    }
    case "map-set": {
      const mapped = event.kept ? state.table.mapped : put(state.table.mapped, event.scene, state.version);
      return { ...withTable({ mapped }), play: { ...state.play, ...changeToPlay(rules, state.play, event) } };
    }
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
    case "scene-set":
      return { scenes: { ...play.scenes, [event.scene.id]: event.scene } };
    case "scene-entered": {
      // It goes to the end, or its place would tell how long it had been prepared.
      const scene = play.scenes[event.scene];
      const entered = scene && { ...scene, prepared: false, ...(scene.rewritten && { rewritten: false }) };
      const scenes = put(without(play.scenes, event.scene), event.scene, entered);
      return { scene: event.scene, scenes };
    }
    case "scene-removed":
      return {
        scenes: without(play.scenes, event.scene),
        hoards: without(play.hoards, event.scene),
        maps: without(play.maps, event.scene),
      };
    case "map-set":
      return { maps: put(play.maps, event.scene, event.board) };
    case "map-changed":
      return { maps: updated(play.maps, event.scene, (board) => changedBoard(board, event.change)) };
    case "shop-set":
      return { shops: { ...play.shops, [event.shop.id]: event.shop } };
    case "shop-closed":
      return { shops: without(play.shops, event.shop) };
    case "belonging-set":
    case "belonging-removed":
    case "purse-set": {
      const hoard = hoardOf(play, event.holder);
      const change = changeToHoard(hoard, event);
      return event.holder in characters
        ? { characters: updated(characters, event.holder, (character) => ({ ...character, ...change })) }
        : { hoards: { ...play.hoards, [event.holder]: { ...hoard, ...change } } };
    }
    case "time-passed":
      return { time: event.time };
    case "action-begun": {
      const frozen = Object.fromEntries(
        Object.entries(characters).filter(([id]) => event.pending.characters.includes(id)),
      );
      return { pending: { ...pending, [event.pending.id]: { ...event.pending, frozen } } };
    }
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
    case "chose":
      return {
        pending: updated(pending, event.action, (each) => ({
          ...each,
          chosen: { ...each.chosen, [event.key]: event.answer },
        })),
      };
    case "action-ended":
      return { pending: without(pending, event.action) };
    case "corrected":
      return { corrections: { ...play.corrections, [event.key]: event.correction } };
    case "offer-taken":
      return { offersTaken: { ...play.offersTaken, [event.key]: true } };
    case "progressed":
      return { progress: changedProgress(play.progress, event.change) };
    case "progress-dropped":
      return { progress: undefined };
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
  const { conditions } = character;
  switch (event.type) {
    case "described":
      return event.fields;
    case "hidden":
      return { hidden: true };
    case "moved":
      return { scene: event.scene };
    case "sheet-changed":
      return { sheet: rules.game.evolveSheet(character.sheet, event.change) };
    case "keep-set":
      return { keep: event.keep };
    case "condition-set":
      return { conditions: placed(conditions, event.condition, ({ name }) => sameName(name, event.condition.name)) };
    case "condition-ended":
      return { conditions: conditions.filter(({ name }) => !sameName(name, event.name)) };
  }
}

function changeToHoard({ belongings }: Hoard, event: HoardEvent): Partial<Hoard> {
  switch (event.type) {
    case "belonging-set":
      return { belongings: placed(belongings, event.belonging, ({ id }) => id === event.belonging.id) };
    case "belonging-removed":
      return { belongings: belongings.filter(({ id }) => id !== event.belonging) };
    case "purse-set":
      return { purse: event.purse };
  }
}
