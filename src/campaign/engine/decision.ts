import { type Dice, roll } from "../../dice/index.ts";
import type { Proof } from "../../dice/proof.ts";
import { takingFrom } from "../../dice/sources.ts";
import type { Audience, Viewer } from "../../kit/audience.ts";
import type { Card, FightRound } from "../../kit/card.ts";
import { canSee, type Character } from "../../kit/character.ts";
import { commandsOn } from "../../kit/command.ts";
import type { Entry, Post, Revision } from "../../kit/entries.ts";
import { lookUp } from "../../kit/keyed.ts";
import type { Module } from "../../kit/module.ts";
import { refuse } from "../../kit/refusal.ts";
import type { Rolled, RollRequest } from "../../kit/rolls.ts";
import type { Steps } from "../../kit/steps.ts";
import type { Turn } from "../../kit/turn.ts";
import { firstChain, OpenRolls, type Seeds } from "../rolls/open-rolls.ts";
import type { Chain } from "../rolls/state.ts";
import { openScenes, playersOf, sceneOf, viewerAt } from "../seats/seating.ts";
import type { Seat } from "../seats/state.ts";
import { allowsPhysicalDice } from "../settings/settings.ts";
import { Falls } from "../story/falls.ts";
import { changeOfFortune } from "../story/fortunes.ts";
import type { Telling } from "../story/journal.ts";
import { withOfferKeys } from "../story/offers.ts";
import { witnessesOf } from "../story/witnesses.ts";
import type { Event, Recorded } from "./events.ts";
import { evolve } from "./evolve.ts";
import type { Rules } from "./rules.ts";
import type { Play, State } from "./state.ts";
import type { Standpoint } from "./world.ts";

/** An old entry that a command names, fetched from the journal beforehand. */
export interface Recalled {
  readonly entry: Entry;
  /** For a rewind: the version that it goes back to, play as it stood then, and who read what it strikes. */
  readonly before?: { readonly version: number; readonly play: Play; readonly readers: readonly string[] };
}

/** All that a decision takes from outside. */
export interface Circumstances {
  /** Separate, so that open rolls tell nothing of how many secret ones were made. */
  readonly dice: { readonly open: Dice; readonly secret: Dice };
  /** With these, open rolls follow from them, and not from `dice`. */
  readonly seeds?: Seeds;
  readonly now: string;
  readonly newId: () => string;
  readonly recalled?: Recalled;
  /** The decision will be shown and thrown away, and has no dice. */
  readonly preview?: boolean;
  /** The server sent the command, and no person. */
  readonly unattended?: boolean;
}

type Told = Pick<Telling, "audience" | "witnesses" | "everywhere" | "lasting"> &
  ({ readonly post: Post } | { readonly card: Card });

/** One command being decided. It gathers events and tellings, and its state shows them at once. */
export class Decision {
  readonly events: Event[] = [];
  readonly tellings: Telling[] = [];
  readonly revisions: Revision[] = [];
  /** By id: what each module sees of this decision, and may do in it. */
  readonly turns = new Map<string, Turn>();
  readonly rules: Rules;
  readonly seat: Seat;
  readonly circumstances: Circumstances;
  /** How things stood before the command. */
  readonly before: State;
  state: State;
  /** This command's version, or that of the command which began the action that is landing. */
  origin: number;
  /** Play as it stood at the last telling. */
  lastTold: Play;
  /** The characters that the command has named, or those of the action that is landing. */
  concerned: readonly string[] = [];
  /** The round that cards are part of just now, and where. */
  fighting: { readonly round: FightRound; readonly scene: string } | undefined;
  private facesInHand: number[] = [];
  private openRolls: OpenRolls | undefined;
  private place: string | undefined;
  private readonly falls: Falls;
  private readonly touched = new Set<string>();

  constructor(rules: Rules, state: State, seat: Seat, circumstances: Circumstances) {
    this.rules = rules;
    this.seat = seat;
    this.circumstances = circumstances;
    this.before = this.state = { ...state, version: state.version + 1 };
    this.origin = this.state.version;
    this.lastTold = state.play;
    this.falls = new Falls(rules.game, state.play.characters);
  }

  get actor(): Viewer {
    return viewerAt(this.state, lookUp(this.state.table.seats, this.seat.id) ?? this.seat);
  }

  /** A command happens where the first character that it names is, or else where its seat is looking. */
  get scene(): string {
    return this.place ?? sceneOf(this.state, lookUp(this.state.table.seats, this.seat.id) ?? this.seat);
  }

  set scene(scene: string) {
    this.place = scene;
  }

  get standpoint(): Standpoint {
    return { scene: this.scene, storyteller: this.seat.role === "storyteller" };
  }

  /** Whatever happens in a prepared scene is the Storyteller's alone. */
  within(audience: Audience = "everyone"): Audience {
    return this.state.play.scenes[this.scene]?.prepared ? "storyteller" : audience;
  }

  /** Whoever leaves a scene in this command is still told how. */
  witnesses(scene = this.scene): readonly string[] | undefined {
    const now = witnessesOf(this.rules, this.state, scene);
    const before = now && witnessesOf(this.rules, this.before, scene);
    return before && [...new Set([...before, ...now])];
  }

  newId(): string {
    return this.circumstances.newId();
  }

  turnOf({ id }: Module): Turn {
    const turn = this.turns.get(id);
    if (!turn) throw new Error(`The campaign has no module called ${id}.`);
    return turn;
  }

  record(event: Recorded): void {
    this.events.push(event);
    if ("holder" in event) this.touched.add(event.holder);
    if ("character" in event && event.character !== undefined)
      this.touched.add(typeof event.character === "string" ? event.character : event.character.id);
    this.state = evolve(this.rules, this.state, event);
  }

  rewind(to: number, play: Play): void {
    this.events.push({ type: "rewound", to });
    this.state = { ...this.state, play };
  }

  /** Tells of play, to the scene and to the players of whoever is `concerned`. A rewind can strike it. */
  tell(told: Card, concerned = this.concerned): void {
    const here = this.witnesses();
    const witnesses = here && [...here, ...concerned.flatMap((id) => playersOf(this.state, id)).map(({ id }) => id)];
    const [{ scene }, audience] = [this, this.within(told.audience)];
    const isHere = (each: Character) => each.scene === scene || (each.side === "party" && !here);
    this.falls.watch(this.touched);
    const falls = audience === "everyone" ? this.falls.take(this.state.play.characters, isHere) : [];
    const card = { ...(this.fighting?.scene === scene && { round: this.fighting.round }), ...told, falls };
    this.write({ card, audience, witnesses, lasting: false }, scene);
  }

  /** Tells of play that belongs to no one scene. */
  tellAll(card: Card): void {
    const audience = card.audience ?? "everyone";
    const isKnown = ({ side, scene }: Character) => side === "party" && !this.witnesses(scene);
    this.falls.watch(this.touched);
    const falls = audience === "everyone" ? this.falls.take(this.state.play.characters, isKnown) : [];
    this.write({ card: { ...card, falls }, audience, lasting: false });
  }

  /** Tells of the table itself, which never rewinds. */
  announce(card: Card): void {
    this.write({ card: { style: "notice", ...card }, audience: card.audience ?? "everyone", lasting: true });
  }

  /** Gives the entry's id. A comment on a scene that the party has left is for everyone, as is one sent `everywhere`. */
  post(words: Omit<Post, "author">, heard: Audience, { everywhere = false, lasting = true } = {}): string {
    const witnesses = everywhere || !openScenes(this.state.play).includes(this.scene) ? undefined : this.witnesses();
    const post = { ...words, author: this.seat.id };
    return this.write({ post, audience: this.within(heard), witnesses, everywhere, lasting }, this.scene);
  }

  revise(revision: Revision): void {
    this.revisions.push(revision);
  }

  /** While `steps` run, their rolls take these faces in order, and are made on screen once none is left. */
  *withOwnDice<Result>(faces: readonly number[], steps: Steps<Result>): Steps<Result> {
    this.facesInHand = [...faces];
    const result = yield* steps;
    this.facesInHand = [];
    return result;
  }

  /** Rolls and records. `typed` holds faces from someone's own dice. */
  roll(
    request: RollRequest & { character?: string },
    given?: Dice,
    question?: { action: string; key: string },
  ): Rolled {
    const typed = given ?? (this.facesInHand.length > 0 ? takingFrom(this.facesInHand) : undefined);
    if (typed && !allowsPhysicalDice(this.state.table)) {
      refuse("no-physical-dice", "This campaign does not allow physical dice; the Storyteller can turn them on.");
    }
    const { purpose, notation, character } = request;
    const audience = this.within(request.audience);
    const made = () =>
      audience === "everyone" ? this.rollOpenly(request) : roll(notation, this.circumstances.dice.secret);
    const rolled: Rolled = typed ? { ...roll(notation, typed), typed: true } : made();
    const answer = { purpose, notation, audience, character, rolled };
    this.record({ type: "rolled", seat: this.seat.id, answer, question });
    return rolled;
  }

  private rollOpenly(request: RollRequest & { character?: string }): Rolled {
    const { seeds, dice } = this.circumstances;
    const chain = this.state.table.chains[this.seat.id];
    if (!seeds || !chain) return roll(request.notation, dice.open);
    // Every seat gets the proof, so it must not name a foe's spell, or tell of another scene.
    const side = lookUp(this.state.play.characters, request.character)?.side ?? "party";
    const purpose = side === "party" && !this.witnesses() ? request.purpose : "A roll";
    return (this.openRolls ??= new OpenRolls(this.seat.id, chain, seeds)).roll({ ...request, purpose });
  }

  /** Gives the proof of this command's open rolls, and promises a seed to each seat that now has none. */
  prove(): Proof | undefined {
    const { seeds } = this.circumstances;
    const closed = this.openRolls?.close(() => this.newId());
    if (closed) this.record({ type: "chained", seat: this.seat.id, chain: closed.chain });
    for (const seat of Object.keys(this.state.table.seats)) {
      if (seeds && !(seat in this.state.table.chains))
        this.record({ type: "chained", seat, chain: firstChain(seeds, this.newId()) });
    }
    return closed?.proof;
  }

  /** Spends the seed of a refused command. Its refusal may tell of the dice, which must then never be rolled again. */
  proveRefused(): { proof: Proof; chain: Chain } | undefined {
    return this.openRolls?.close(() => this.newId(), { refused: true });
  }

  seen(id: string): Character {
    const character = lookUp(this.state.play.characters, id);
    const { actor, state } = this;
    const nearby = ({ scene }: Character) =>
      scene === sceneOf(state, this.seat) ||
      actor.characters.some((own) => state.play.characters[own]?.scene === scene);
    if (
      !character ||
      !canSee(actor, character) ||
      !(actor.storyteller || character.side === "party" || nearby(character))
    ) {
      refuse("not-found", "There is no such character.");
    }
    this.place ??= character.scene;
    if (!this.concerned.includes(id)) this.concerned = [...this.concerned, id];
    return character;
  }

  played(id: string): Character {
    const character = this.seen(id);
    const { storyteller, characters } = this.actor;
    return storyteller || characters.includes(id)
      ? character
      : refuse("forbidden", `You do not play ${character.name}.`);
  }

  seatCalled(id: string): Seat {
    return lookUp(this.state.table.seats, id) ?? refuse("not-found", "There is no such seat.");
  }

  private write(told: Told, where?: string): string {
    const id = this.newId();
    const { play } = this.state;
    const scene = lookUp(play.scenes, where);
    const labelled = scene && (scene.prepared || openScenes(play).length > 1);
    const stamp = { time: play.time, by: this.seat.name, scene: labelled ? scene.name : undefined, thread: scene?.id };
    const keyed = "card" in told && { card: withOfferKeys(told.card, id) };
    const about = [...this.touched];
    const fortunes = about.filter(
      (each) => changeOfFortune(this.rules, this.lastTold.characters[each], play.characters[each]).length > 0,
    );
    this.tellings.push({ id, origin: this.origin, about, fortunes, stamp, ...told, ...keyed });
    this.falls.watch(about);
    this.touched.clear();
    this.lastTold = play;
    return id;
  }
}

export const command = commandsOn<Decision>();
