import { seededDice } from "../../src/dice/index.ts";
import { Table } from "../../src/kit/testing/table.js";
import { DAY } from "../../src/kit/time.ts";
import { nextCommand } from "../../src/storyteller/computer.ts";

/** A party that has just come into a realm, with the computer as Storyteller. */
export class RealmTable extends Table {
  constructor({ players = ["Ada"], heroes, ...options } = {}) {
    super({ dice: { open: seededDice("open"), secret: seededDice("secret") }, ...options });
    this.tell({ type: "begin-realm", seed: "tests" }).tell({ type: "seat-computer", seated: true });
    for (const name of players) this.join(name);
    for (const name of heroes ?? []) this.choose(`hero/${name}`);
    for (const [at, seat] of heroes ? [] : players.entries())
      this.choose(
        players.length === 1 ? "usual-party" : this.options(seat).filter(({ id }) => id.startsWith("hero/"))[at].id,
        seat,
      );
    for (const seat of players) this.choose("begin", seat);
  }

  options = (seat = "Ada") => this.view(seat).adventure.play.options;
  option = (pattern) => this.options().find(({ id }) => pattern.test(id));
  realm = (seat = "Ada") => this.view(seat).realm;
  spots = () => Object.values(this.state.table.county.land.spots);

  storytell() {
    for (let request; (request = nextCommand(this.rules, this.state));) this.tell(request);
    return this;
  }

  choose = (option, seat = "Ada") => this.send(seat, { type: "choose-option", option }).storytell();
  /** A rewind takes the seat from the computer. */
  handOver = () => this.tell({ type: "seat-computer", seated: true }).storytell();
  putAt = ({ hex }) => this.tell({ type: "change-hex", hex, party: true }).storytell();
  wait = (days) => this.tell({ type: "pass-time", seconds: days * DAY, spent: "routine" });
}
