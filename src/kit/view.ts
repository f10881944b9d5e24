import type { Link } from "../dice/proof.ts";
import type { AdventureView, ShelfView } from "./adventure-view.ts";
import type { Condition, Keep, Meter, Side, Ware } from "./character.ts";
import type { Keyed } from "./keyed.ts";
import type { CarriedLight, Lighting } from "./maps/light.ts";
import type { MapView } from "./maps/view.ts";
import type { PageKind } from "./page-kinds.ts";
import type { RealmView } from "./realm/view.ts";
import type { Role } from "./roles.ts";
import type { Topic } from "./rolls.ts";
import type { Setting } from "./settings.ts";
import type { TallyView } from "./tally.ts";

export interface TableView {
  readonly name: string;
  readonly game: string;
  readonly gameName: string;
  readonly magic?: { readonly id: string; readonly name: string; readonly abilities: readonly string[] };
  /** The viewer's own seat. */
  readonly seat: string;
  readonly settings: readonly (Setting & { readonly value: string })[];
  readonly conditions: readonly { readonly name: string; readonly effect: string }[];
  /** What a character can have a standing answer to. */
  readonly topics: readonly Topic[];
  readonly terrains: readonly string[];
  /** The percentage of a thing's price that a shop pays for it. */
  readonly resale: number;
  readonly months: readonly string[];
  readonly evening: number;
  /** Between two evenings: the note that holds the last one's recap. */
  readonly recap?: string;
}

export interface NowView {
  readonly time: number;
  /** The scene that the viewer is looking at. */
  readonly scene: string;
}

export interface SceneView {
  readonly id: string;
  readonly name: string;
  /** Only where the viewer is looking, or follows the party. */
  readonly text?: string;
  readonly prepared: boolean;
  /** Some of the party are in it. */
  readonly open: boolean;
  /** Players can comment in it, even if the party has left. */
  readonly keptOpen: boolean;
  /** Everyone reads its story. */
  readonly shared: boolean;
  /** Only where it has `text`, and is not simply lit. */
  readonly lighting?: Lighting;
  /** The party is split, and only some players read what happens here. It is `elsewhere` if the viewer is not one. */
  readonly apart?: "here" | "elsewhere";
}

export interface WaitingView {
  /** What waits on this seat, in a few words each. */
  readonly yours: readonly string[];
  /** The players' seats that the scene waits on. */
  readonly yetToAct: readonly string[];
  /** The scene waits on the Storyteller. */
  readonly storyteller?: true;
  /** In ISO 8601. */
  readonly deadline?: string;
}

export interface SeatView {
  readonly id: string;
  readonly name: string;
  readonly role: Role;
  readonly away: boolean;
  readonly ownDice: boolean;
}

export interface BelongingView<Traits = unknown> {
  readonly id: string;
  readonly name: string;
  readonly quantity: number;
  readonly ready: boolean;
  readonly price?: number;
  readonly fixed?: true;
  readonly traits: Traits;
}

export interface HoardView<Traits = unknown> {
  readonly belongings: readonly BelongingView<Traits>[];
  readonly purse: number;
}

export interface ShopView<Traits = unknown> {
  readonly id: string;
  readonly name: string;
  readonly wares: readonly (Ware<Traits> & { readonly stock?: number })[];
}

/** For those who may read the sheet. */
export interface Details<Sheet = unknown, Traits = unknown> extends HoardView<Traits> {
  readonly calling: string;
  readonly notes: string;
  /** For the Storyteller, of one of the party. */
  readonly secretNotes?: string;
  /** Why they can handle nothing and walk nowhere. */
  readonly whyNotAct?: string;
  readonly born?: number;
  readonly keep?: Keep;
  /** By topic. */
  readonly standingAnswers: Keyed<string>;
  readonly meters: readonly Meter[];
  readonly sheet: Sheet;
}

export interface CharacterView<Sheet = unknown, Traits = unknown> {
  readonly id: string;
  readonly name: string;
  readonly side: Side;
  readonly scene: string;
  readonly follower: boolean;
  /** For a hero: which of twelve colours is theirs. It never changes. */
  readonly colour?: number;
  readonly hidden: boolean;
  /** It appears by itself once the party notices it. */
  readonly unnoticed?: boolean;
  /** The light that they carry. Only those who may read the sheet know how long it will last. */
  readonly light?: Pick<CarriedLight, "name" | "until" | "left"> & { readonly burning: boolean };
  /** The viewer may act for this character. */
  readonly played: boolean;
  readonly player?: string;
  readonly borrower?: string;
  readonly status: string;
  readonly down: boolean;
  readonly dead: boolean;
  readonly conditions: readonly Condition[];
  readonly details?: Details<Sheet, Traits>;
}

/** For the Storyteller: someone in another scene. */
export interface OffstageView {
  readonly id: string;
  readonly name: string;
  readonly scene: string;
  readonly status: string;
}

export interface ProposalView {
  readonly seat: string;
  readonly character: CharacterView;
  /** What the Storyteller wants changed. */
  readonly comment?: string;
  /** What the player answered. */
  readonly reply?: string;
  /** For its player: what their page kept with it. */
  readonly draft?: string;
}

/** One of the campaign's own entries. */
export interface OwnEntryView {
  readonly id: string;
  readonly kind: string;
  readonly name: string;
  readonly shared: boolean;
}

export interface QuestionView {
  readonly purpose: string;
  readonly notation: string;
  readonly needed?: TallyView;
  /** The total, once it is rolled. */
  readonly rolled?: number;
}

export interface PromptView {
  readonly id: string;
  readonly character: string;
  readonly open: boolean;
  readonly questions: readonly QuestionView[];
  /** For a choice: what is asked, and the words for each option. */
  readonly choice?: { readonly purpose: string; readonly labels: readonly string[] };
  /** For rolls, `roll` and perhaps `type-faces`. */
  readonly options: readonly string[];
  readonly default: string;
}

export interface PendingView {
  readonly id: string;
  readonly title: string;
  readonly withdrawable: boolean;
  readonly prompts: readonly PromptView[];
}

export interface NoteView {
  readonly id: string;
  readonly author: string;
  readonly kind: PageKind;
  readonly done: boolean;
  readonly title: string;
  /** Links to these lead here too. */
  readonly formerTitles: readonly string[];
  readonly text: string;
  readonly shared: boolean;
  readonly revision: number;
  readonly editable: boolean;
  /** It is a handout, whose picture is fetched apart. */
  readonly picture?: string;
  readonly linkedFrom: readonly Pick<NoteView, "id" | "title">[];
}

export type NoteTitle = Pick<NoteView, "id" | "kind" | "title" | "formerTitles">;

/** The note that the Storyteller has opened on every screen. */
export interface HandoutView extends Pick<NoteView, "id" | "title" | "text" | "picture"> {
  /** It is new each time, so that a note that was closed can be opened again. */
  readonly showing: string;
}

/** An icon of the set, or the id of an upload, which is fetched apart. */
export type PictureView = { readonly icon: string } | { readonly upload: string };

/** All that one seat may know of how things stand. Each section holds parts by key, and a part changes whole. */
export interface View {
  readonly campaign: {
    readonly table: TableView;
    readonly now: NowView;
    readonly waiting: WaitingView;
    readonly handout?: HandoutView;
  };
  readonly scenes: Keyed<SceneView>;
  readonly seats: Keyed<SeatView>;
  /** Those in the viewer's scene, and the party wherever it is. */
  readonly characters: Keyed<CharacterView>;
  /** By character: a number that changes with the portrait, which is fetched apart. */
  readonly portraits: Keyed<number>;
  /** By `kindKey` or `characterKey`: those that were chosen, in place of what a name gets. */
  readonly pictures: Keyed<PictureView>;
  /** By seat. */
  readonly proposals: Keyed<ProposalView>;
  /** `stash` and `ground`. */
  readonly hoards: Keyed<HoardView>;
  readonly shops: Keyed<ShopView>;
  /** Numbers that change whenever what the viewer may read of these does. They are fetched apart. */
  readonly editions: { readonly notes: number; readonly library: number };
  readonly pending: Keyed<PendingView>;

  /** Corrected amounts, by `correctionKey`. */
  readonly corrections: Keyed<number>;
  /** For the Storyteller: the offers on cards that have been taken, by their commands' `offer`. */
  readonly offersTaken: Keyed<true>;
  readonly map: MapView;
  readonly adventure: AdventureView;
  readonly shelf: Partial<ShelfView>;
  readonly realm: RealmView;
  /** For the Storyteller, or all if that is the computer: who waits to be let back into whose seat, and the number on their screen. */
  readonly knocks: Keyed<{ readonly name: string; readonly code: number }>;
  /** By seat: where its open rolls stand. */
  readonly chains: Keyed<Link>;
  /** Each module's own view, by its id. */
  readonly modules: Keyed<unknown>;
}
