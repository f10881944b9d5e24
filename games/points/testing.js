import { experienceFor } from "./rules/levels.ts";
import { Table } from "../../src/kit/testing/table.js";

/** A campaign of the Points game, with shorthand for its scenes. */
export class PointsTable extends Table {
  constructor(settings = {}) {
    super({ game: "points" });
    for (const [key, value] of Object.entries(settings)) this.tell({ type: "choose-setting", key, value });
  }

  /** A player and their character, both of this name, with exactly these numbers and this gear equipped. */
  hero(name, { level = 1, ranks = {}, gear = [], ...attributes } = {}) {
    this.join(name).send(name, { type: "points.create-character", name });
    const character = this.id(name);
    this.tell({ type: "points.set-numbers", character, experience: experienceFor(level), experiencePool: 0 });
    for (const [attribute, points] of Object.entries({ constitution: 10, ...attributes })) {
      this.tell({ type: "points.set-attribute", character, attribute, points });
    }
    for (const [skill, rank] of Object.entries(ranks)) this.tell({ type: "points.set-rank", character, skill, rank });
    for (const item of gear) this.tell({ type: "add-belonging", holder: character, name: item });
    return this;
  }

  foe = (foe, band) => this.tell({ type: "points.bring-foes", foe, ...band });
  obstacle = (obstacle, more) => this.tell({ type: "points.place-obstacle", obstacle, ...more });

  game = (seat) => this.view(seat).modules.points;
  sheet = (name) => this.view().characters[this.id(name)].details.sheet;
  obstacleCalled = (name) => this.game().obstacles.find((each) => each.name === name);

  /** These give the refusal, if there is one. */
  act = (name, obstacle, trait, item) =>
    this.attempt(name, {
      type: "points.act",
      character: this.id(name),
      text: "I try it.",
      obstacle: obstacle && this.obstacleCalled(obstacle).id,
      trait,
      item: item && this.gear(name, item).id,
    });

  attack = (name, target, { kind = "melee", skill, item } = {}) =>
    this.attempt(this.seat(name) ? name : "Storyteller", {
      type: "points.attack",
      character: this.id(name),
      target: this.id(target),
      kind,
      skill,
      item: item && this.gear(name, item).id,
    });

  own = (name, command) => this.attempt(name, { character: this.id(name), ...command });

  cards = (seat) => this.journal(seat).filter(({ style }) => style === "card");
}
