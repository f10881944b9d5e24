import { usualMonths } from "../../kit/calendar.ts";
import type { Keyed } from "../../kit/keyed.ts";
import { HOUR } from "../../kit/time.ts";
import type { BookletPlay, BookletTable } from "../booklet/state.ts";
import type { CharacterPlay, CharacterTable } from "../characters/state.ts";
import type { InventoryPlay } from "../inventory/state.ts";
import type { LibraryTable } from "../library/state.ts";
import type { MapPlay, MapTable } from "../maps/state.ts";
import type { NotebookTable } from "../notebook/state.ts";
import type { PictureTable } from "../pictures/state.ts";
import type { QuestionPlay, QuestionTable } from "../questions/state.ts";
import type { RealmPlay, RealmTable } from "../realm/state.ts";
import type { CorrectionPlay } from "../rewinds/state.ts";
import type { RollTable } from "../rolls/state.ts";
import type { ScenePlay, SceneTable } from "../scenes/state.ts";
import type { SeatTable } from "../seats/state.ts";
import type { SettingsTable } from "../settings/state.ts";
import type { StoryPlay, StoryTable } from "../story/state.ts";
import type { TimePlay, TimeTable } from "../time/state.ts";
import type { Rules } from "./rules.ts";

/** What never rewinds. */
export interface Table
  extends
    SettingsTable,
    SeatTable,
    NotebookTable,
    PictureTable,
    LibraryTable,
    CharacterTable,
    QuestionTable,
    RollTable,
    StoryTable,
    TimeTable,
    BookletTable,
    RealmTable,
    SceneTable,
    MapTable {}

/** What a rewind takes back. */
export interface Play
  extends
    CharacterPlay,
    InventoryPlay,
    QuestionPlay,
    StoryPlay,
    TimePlay,
    BookletPlay,
    RealmPlay,
    ScenePlay,
    MapPlay,
    CorrectionPlay {
  /** By id: the slice of each game and magic system. */
  readonly modules: Keyed<unknown>;
}

export interface State {
  /** How many commands have been committed. */
  readonly version: number;
  readonly table: Table;
  readonly play: Play;
}

export const beforeFounding: State = {
  version: 0,
  table: {
    name: "",
    game: "",
    seats: {},
    casting: {},
    knocks: {},
    notebook: {},
    booklets: {},
    library: {},
    arrivals: {},
    preparations: {},
    proposals: {},
    portraits: {},
    colours: {},
    chosenPictures: {},
    postedPictures: {},
    standingAnswers: {},
    chains: {},
    mapped: {},
    drawnOn: {},
    cues: {},
    deadlines: {},
    months: usualMonths,
    evening: { number: 1, since: 0 },
    settings: {},
  },
  play: {
    time: 8 * HOUR,
    scene: "",
    scenes: {},
    hoards: {},
    maps: {},
    shops: {},
    characters: {},
    pending: {},
    corrections: {},
    offersTaken: {},
    visits: {},
    wanderings: {},
    modules: {},
  },
};

/** What one event changes. */
export interface Evolved {
  readonly table?: Partial<Table>;
  readonly play?: Partial<Play>;
}

/** How each of a subject's events is recorded. No rules, no dice, no clock. */
export type Evolvers<Event extends { readonly type: string }> = {
  readonly [Type in Event["type"]]: (state: State, event: Extract<Event, { type: Type }>, rules: Rules) => Evolved;
};

/** Of the table's collections, those that events need whole. A rewind replays with the others left empty. */
export const READ_BY_PLAY: readonly string[] = ["county"] satisfies (keyof State["table"])[];
