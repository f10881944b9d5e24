import type { Adventure, Conditions, Place } from "../../documents/adventures/format.ts";
import { placeCalled } from "../../documents/adventures/places.ts";
import type { Progress } from "../../documents/adventures/progress.ts";
import type { Adventuring, Prospect, Trial } from "../../kit/adventuring.ts";
import { sumBy } from "../../kit/arithmetic.ts";
import { everyoneIn } from "../../kit/cast.ts";
import type { Character, Hoard } from "../../kit/character.ts";
import { STASH } from "../../kit/hoards.ts";
import { lookUp } from "../../kit/keyed.ts";
import { moneyText } from "../../kit/money.ts";
import { named, sameName } from "../../kit/phrase.ts";
import { refuse } from "../../kit/refusal.ts";
import { nameKey } from "../../kit/spelling.ts";
import { HOUR } from "../../kit/time.ts";
import type { World } from "../../kit/world.ts";
import { whyNotAct } from "../characters/able.ts";
import { modulesOf, type Rules } from "../engine/rules.ts";
import type { Play, State } from "../engine/state.ts";
import { worldOf } from "../engine/world.ts";
import { hoardOf } from "../inventory/stash.ts";
import { openScenes, partyScene, playersOf } from "../seats/seating.ts";
import type { Seat } from "../seats/state.ts";
import { bookletInPlay } from "./shelf.ts";
import type { Booklet } from "./state.ts";
import { unmetWanderers } from "./tables.ts";

/** A module's side of an adventure, with the world as it reads it. */
export type Guide = Adventuring & { readonly world: World };

/** A magic system comes first, because it may stand in for the game's own magic. */
const guidesIn = (rules: Rules, state: State, scene: string): Guide[] =>
  modulesOf(rules)
    .flatMap((module) =>
      module.adventuring
        ? [{ ...module.adventuring, world: worldOf(rules, state, module, { scene, storyteller: true }) }]
        : [],
    )
    .toReversed();

export const isFighting = (rules: Rules, state: State, scene: string): boolean =>
  guidesIn(rules, state, scene).some(({ fighting, world }) => fighting?.isOn(world));

/** Those who go off by themselves do not take the adventure with them, unless they leave no hero standing. */
function sceneAt({ game }: Rules, play: Play, place: Place | undefined): string {
  const open = openScenes(play).flatMap((id) => play.scenes[id] ?? []);
  const own = place && open.length > 1 ? named(open, place.map ?? place.name) : undefined;
  const holdsIt = (each: Character) =>
    each.scene === own?.id && each.side === "party" && !each.follower && !game.glance(each).down;
  return own && everyoneIn(play.characters).some(holdsIt) ? own.id : (partyScene(play, play.scene) ?? play.scene);
}

/** How an adventure stands at one moment. */
export class Situation {
  readonly rules: Rules;
  readonly state: State;
  readonly booklet: Booklet;
  readonly adventure: Adventure;
  readonly progress: Progress;
  readonly scene: string;
  readonly place: Place | undefined;
  readonly party: readonly Character[];
  /** Those of the party who are not down. Whether one can act is for `whyNotAct` to say. */
  readonly conscious: readonly Character[];
  private knownGuides: readonly Guide[] | undefined;

  constructor(rules: Rules, state: State, booklet: Booklet, progress: Progress) {
    const { adventure } = booklet;
    this.booklet = booklet;
    this.rules = rules;
    this.state = state;
    this.adventure = adventure;
    this.progress = progress;
    this.place = progress.place === undefined ? undefined : placeCalled(adventure, progress.place);
    this.scene = sceneAt(rules, state.play, this.place);
    this.party = this.cast("party");
    this.conscious = this.party.filter((each) => !rules.game.glance(each).down);
  }

  /** It has no first place, and is played by its pins and not by its exits. */
  get isKeyed(): boolean {
    return this.adventure.cover.start === undefined;
  }

  /** In a keyed place: foes whom the party has come upon by itself, or who have wandered up to it. */
  get unmet(): Character[] {
    if (!this.isKeyed || !this.place) return [];
    const seen = this.cast("foe").filter((each) => !each.hidden && !this.rules.game.glance(each).down);
    return [...seen, ...unmetWanderers(this.state, this.scene)];
  }

  /** A keyed place that the party has walked into by itself. */
  get walkedInto(): string | undefined {
    const { booklet, place } = this.state.play.walkedIn ?? {};
    return this.isKeyed &&
      this.place &&
      booklet === this.booklet.id &&
      place !== this.progress.place &&
      placeCalled(this.adventure, place ?? "")
      ? place
      : undefined;
  }

  cast(side: Character["side"]): Character[] {
    return everyoneIn(this.state.play.characters).filter((each) => each.side === side && each.scene === this.scene);
  }

  get guides(): readonly Guide[] {
    return (this.knownGuides ??= guidesIn(this.rules, this.state, this.scene));
  }

  /** The one whose fight is going on. */
  get fight(): Guide | undefined {
    return this.guides.find(({ fighting, world }) => fighting?.isOn(world));
  }

  /** The characters whom the rules are asking something. */
  get asked(): string[] {
    const { rules, state, scene } = this;
    return modulesOf(rules)
      .flatMap((module) => module.questions?.(worldOf(rules, state, module, { scene, storyteller: true })) ?? [])
      .flatMap((question) => (question.scene === undefined ? [] : (question.character ?? [])));
  }

  /** Some roll, fight or question of the rules has to be settled first. */
  get busy(): boolean {
    const rolling = Object.keys(this.state.play.pending).length > 0;
    return rolling || this.progress.meeting !== undefined || this.fight !== undefined || this.asked.length > 0;
  }

  /** The players who have a say. */
  get voters(): Seat[] {
    const { table } = this.state;
    const seats = this.place
      ? this.conscious.flatMap(({ id }) => playersOf(this.state, id))
      : Object.values(table.seats);
    const present = (all: readonly Seat[]) => [...new Set(all)].filter(({ role, away }) => role === "player" && !away);
    // Those who are down still speak for a party that nobody else plays.
    return present(seats).length > 0 ? present(seats) : present(Object.values(table.seats));
  }

  /** The stash, and then each of the party. */
  get hoards(): (Hoard & { readonly id: string })[] {
    return [{ ...hoardOf(this.state.play, STASH), id: STASH }, ...this.party];
  }

  whyNotPay(copper = 0): string | undefined {
    const short = copper - sumBy(this.hoards, ({ purse }) => purse);
    return short > 0 ? `The party is ${moneyText(short)} short.` : undefined;
  }

  isMarked(mark: string): boolean {
    return lookUp(this.progress.marks, nameKey(mark)) === true;
  }

  holds({ if: marks = [], unless = [], has = [], lacks = [] }: Conditions): boolean {
    const isHeld = (thing: string) =>
      this.hoards.some(({ belongings }) =>
        belongings.some(({ name, quantity }) => quantity > 0 && sameName(name, thing)),
      );
    const isMarked = (mark: string) => this.isMarked(mark);
    return marks.every(isMarked) && !unless.some(isMarked) && has.every(isHeld) && !lacks.some(isHeld);
  }

  /** Those that hold, and have not happened. */
  awaiting<Thing extends Conditions & { readonly name: string }>(things: readonly Thing[] = []): Thing[] {
    return things.filter((each) => !this.isMarked(each.name) && this.holds(each));
  }

  get people(): Adventure["people"] {
    const here = (name: string) => sameName(name, this.place?.name ?? "");
    return this.adventure.people.filter((person) => person.places.some(here) && this.holds(person));
  }

  get dueEvent(): Adventure["events"][number] | undefined {
    const hours = (this.state.play.time - this.progress.began) / HOUR;
    const due = this.place ? this.awaiting(this.adventure.events.filter(({ after }) => after <= hours)) : [];
    return due.toSorted((a, b) => a.after - b.after)[0];
  }

  /** Nothing is left for a Storyteller to play out before the players choose again. */
  get settled(): boolean {
    const fallen = this.place !== undefined && this.conscious.length === 0;
    return (
      this.progress.steps.length === 0 &&
      !fallen &&
      !this.dueEvent &&
      this.walkedInto === undefined &&
      this.unmet.length === 0
    );
  }

  /** Who could face a trial, the best first. */
  prospects(trial: Trial, among = this.conscious): (Prospect & { character: Character; guide: Guide })[] {
    const of = (character: Character) =>
      this.guides
        .flatMap((guide) => {
          const prospect = guide.prospect(guide.world, character, trial);
          if (!prospect) return [];
          const whyNot = whyNotAct(this.rules, character, prospect.effort ?? "body")?.message ?? prospect.whyNot;
          return [{ ...prospect, whyNot, character, guide }];
        })
        .slice(0, 1);
    return among.flatMap(of).sort((a, b) => Number(!b.whyNot) - Number(!a.whyNot) || b.strength - a.strength);
  }
}

/** States come and go too fast for a weak map to be worth its cost to the collector. */
let last: Situation | undefined;

export function situationOf(rules: Rules, state: State): Situation | undefined {
  const [booklet, { progress }] = [bookletInPlay(state), state.play];
  if (!booklet || !progress) return undefined;
  if (last?.state !== state || last.rules !== rules) last = new Situation(rules, state, booklet, progress);
  return last;
}

export const situationIn = ({ rules, state }: { rules: Rules; state: State }): Situation =>
  situationOf(rules, state) ?? refuse("no-adventure", "No adventure has begun.");
