import type { BookletEvent } from "../booklet/events.ts";
import type { CharacterEvent } from "../characters/events.ts";
import type { InventoryEvent } from "../inventory/events.ts";
import type { LibraryEvent } from "../library/events.ts";
import type { MapEvent } from "../maps/events.ts";
import type { NotebookEvent } from "../notebook/events.ts";
import type { PictureEvent } from "../pictures/events.ts";
import type { QuestionEvent } from "../questions/events.ts";
import type { RealmEvent } from "../realm/events.ts";
import type { CorrectionEvent, Rewound } from "../rewinds/events.ts";
import type { RollEvent } from "../rolls/events.ts";
import type { SceneEvent } from "../scenes/events.ts";
import type { SeatEvent } from "../seats/events.ts";
import type { SettingsEvent } from "../settings/events.ts";
import type { StoryEvent } from "../story/events.ts";
import type { TimeEvent } from "../time/events.ts";

/** An outcome that follows from the state before it. */
export type Recorded =
  | SettingsEvent
  | SeatEvent
  | NotebookEvent
  | LibraryEvent
  | PictureEvent
  | CharacterEvent
  | InventoryEvent
  | QuestionEvent
  | RollEvent
  | StoryEvent
  | TimeEvent
  | BookletEvent
  | RealmEvent
  | SceneEvent
  | MapEvent
  | CorrectionEvent
  | { type: "in-module"; module: string; event: unknown; character?: string };

export type Event = Recorded | Rewound;
