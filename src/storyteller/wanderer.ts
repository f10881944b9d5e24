import type { Option } from "../campaign/booklet/option.ts";
import { FIGHT_ON, LEAVE, REST, RETREAT } from "../campaign/booklet/options.ts";
import type { Situation } from "../campaign/booklet/situation.ts";
import { Realm } from "../campaign/realm/realm.ts";
import { believedIn } from "../campaign/realm/routes.ts";
import { REALM } from "../campaign/realm/state.ts";
import type { Seat } from "../campaign/seats/state.ts";
import { seasonAt } from "../kit/calendar.ts";
import type { Request } from "../kit/command.ts";
import { named } from "../kit/phrase.ts";
import { DAY } from "../kit/time.ts";
import { Chance } from "../realm/chance.ts";
import { isSettlement } from "../realm/county.ts";
import { AutomaticPlayer } from "./players.ts";

interface Temper {
  /** The shares of its health at which the party goes home, and runs. */
  readonly weary: number;
  readonly desperate: number;
  /** By a denizen's danger: how ready it is to go near one. */
  readonly daring: readonly number[];
  /** How well it likes a fight, where talk has 1,000. */
  readonly fight: number;
}

/** Players differ, so each run has one of these. */
const TEMPERS: readonly Temper[] = [
  { weary: 0.7, desperate: 0.5, daring: [1, 1, 1, 0.3, 0.02, 0], fight: 400 },
  { weary: 0.6, desperate: 0.25, daring: [1, 1, 2, 5, 6, 3], fight: 1500 },
  { weary: 0.35, desperate: 0, daring: [1, 1, 3, 20, 60, 60], fight: 8000 },
];

/** Leads a party about a realm by what a player is shown. It takes work, follows rumours, heeds warnings and winters indoors. */
export class Wanderer extends AutomaticPlayer {
  /** By hex: when the party last went into the site there, or stayed there. */
  private readonly tried = new Map<string, number>();
  private readonly temper = new Chance(this.dice).pick(TEMPERS, "temper");

  /** It has earned a rest, or has a lesson to stay for. */
  private isDueToStay = false;

  override move(now: Situation, seat: Seat): Request | undefined {
    const request = super.move(now, seat);
    const option = request && "option" in request ? String(request.option) : "";
    if (/^(?:stay|travel|person\/.*\/study)\//.test(option)) this.isDueToStay = !option.startsWith("stay");
    // It does not walk back to a door that it has just thought better of.
    const { spot, time } = new Realm(now);
    if (option.startsWith("travel/") && spot?.kind === "site") this.tried.set(spot.hex, time);
    return request;
  }

  protected override appeal(now: Situation, option: Option): number {
    const health = this.healthOf(now);
    if (option.id === RETREAT) return health < this.temper.desperate ? 500 : 0;
    if (option.id === FIGHT_ON || option.kind === "hero" || !now.place) return super.appeal(now, option);
    const realm = new Realm(now);
    if (now.booklet.id !== REALM) this.tried.set(realm.life.hex, realm.time);
    return now.booklet.id === REALM ? this.abroad(realm, option, health) : this.inside(now, option, health);
  }

  private daringAt(realm: Realm, hex: string): number {
    const spot = realm.spotAt(hex);
    const danger = spot && named(realm.lore.denizens, believedIn(realm, spot.id) ?? "")?.danger;
    const isFresh = realm.time - (this.tried.get(hex) ?? -Infinity) > 45 * DAY;
    return isFresh && realm.siteLife(spot?.id ?? "").cleared === undefined ? (this.temper.daring[danger ?? 0] ?? 0) : 0;
  }

  private inside(now: Situation, { id, label, kind }: Option, health: number): number {
    if (id === LEAVE) return health < this.temper.weary ? 20_000 : 1;
    if (id === REST) return 0;
    if (label.startsWith("Go back")) return 1;
    // Nobody falls on those whom they have just talked round or crept past.
    if (label === "Attack" && now.isMarked(`${now.place?.name ?? ""} is passed`)) return 0.1;
    return kind === "go" ? 300 : label === "Attack" ? this.temper.fight : 1000;
  }

  private abroad(realm: Realm, { id, trial, costs }: Option, health: number): number {
    const { life, settlement } = realm;
    const [sort = "", what = "", service] = id.split("/");
    const isWeary = health < this.temper.weary;
    const isWinter = seasonAt(realm.time) === "winter";
    const isPupil = this.isDueToStay && Object.keys(life.lessons).length > 0;
    const jobs = Object.values(life.jobs);
    const taken = jobs.filter(({ state }) => state !== "offered");
    switch (sort) {
      case "way": {
        const danger = named(realm.lore.denizens, life.wayside?.name ?? "")?.danger ?? 0;
        const daring = life.wayside?.is === "foes" ? (this.temper.daring[danger] ?? 0) * Number(!isWeary) : 1;
        return what === "attack" ? this.temper.fight * daring : trial ? 1000 * daring : costs ? 50 : 400;
      }
      case "job": {
        const [job, how] = [jobs.find((each) => id.startsWith(`job/${each.id}/`)), id.split("/").at(-1)];
        const quarry = named(realm.lore.denizens, job?.foes?.name ?? "")?.danger;
        const daring = job?.site === undefined ? (this.temper.daring[quarry ?? 0] ?? 0) : this.daringAt(realm, job.hex);
        if (how === "take") return isWeary || isWinter || isPupil || taken.length > 1 ? 0 : 1500 * daring;
        return how === "drop"
          ? job?.hex === life.hex && job.site === undefined
            ? 30
            : 0
          : how === "fight" && isWeary
            ? 0
            : 4000;
      }
      case "travel": {
        const spot = realm.spotAt(what);
        const daring = spot?.kind === "site" ? this.daringAt(realm, what) : 1;
        if (spot && isSettlement(spot) && !settlement)
          return isWeary ? 3000 : taken.some(({ hex }) => hex === what) ? 2000 : 200;
        if (isWeary || isPupil || (isWinter && settlement)) return 0;
        return daring * (taken.some(({ hex }) => hex === what) ? 900 : spot?.kind === "site" ? 60 : 15);
      }
      case "enter":
        return isWeary ? 0 : 3000 * this.daringAt(realm, life.hex);
      case "person":
        if (service === "study")
          return Object.keys(life.lessons).length < 2 && taken.length === 0 && this.isDueToStay
            ? isWinter
              ? 400
              : 15
            : 0;
        return service === "heal" ? 3000 * Number(isWeary) : service === "hire" ? 3 : 25;
      case "stay":
        return what === "the night"
          ? 1
          : what === "until spring"
            ? 300 * Number(isWinter)
            : what === "a season"
              ? 1
              : isWeary
                ? 500
                : taken.length > 0
                  ? 20
                  : !this.isDueToStay
                    ? 15
                    : what === "a month"
                      ? 1500
                      : 200;
      case "camp":
        return 0.1;
      case "recruit":
      case "sell-spoils":
      case "trouble":
        return 2000;
      default:
        return sort === "ask-around" ? 250 : 1;
    }
  }
}
