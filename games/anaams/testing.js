import { hero } from "../roa/testing.js";
import { Table } from "../../src/kit/testing/table.js";

/** In each host: someone with 16 health, Constitution 16, and Dexterity 10 where there is such a thing. */
const people = {
  roa: (table, name, intelligence) => {
    table.send(name, hero(name, { constitution: 16 }));
    table.tell({ type: "roa.set-number", character: table.id(name), number: "intelligence", value: intelligence });
  },
  points: (table, name, intelligence) => {
    table.send(name, { type: "points.create-character", name });
    for (const [attribute, points] of Object.entries({ constitution: 16, dexterity: 10, intelligence })) {
      table.tell({ type: "points.set-attribute", character: table.id(name), attribute, points });
    }
  },
  freeform: (table, name, value) => {
    const abilities = [
      { name: "Intelligence", value },
      { name: "CON", value: 16 },
    ];
    table.send(name, { type: "freeform.create-character", name, hitPoints: 16, abilities });
  },
};

export const hosts = Object.keys(people);

/** A campaign with Anaams. Each character has a player of the same name. */
export class MagicTable extends Table {
  constructor(game, settings = {}, magic = "anaams") {
    super({ game, magic: magic ?? undefined });
    for (const [key, value] of Object.entries(settings)) this.tell({ type: "choose-setting", key, value });
  }

  person(name, { intelligence = 12 } = {}) {
    people[this.rules.game.id](this.join(name), name, intelligence);
    return this;
  }

  mage = (name, preset, ...schools) =>
    this.person(name).tell({ type: "anaams.make-mage", character: this.id(name), preset, schools });

  /** Gives the refusal, if there is one. */
  own = (name, command, faces) => this.attempt(name, { character: this.id(name), ...command }, faces);
  pass = (seconds, spent = "routine", faces = []) => this.tell({ type: "pass-time", seconds, spent }, faces);

  pray(name, nells, answer, more) {
    this.send(name, { type: "anaams.pray", character: this.id(name), nells, wish: "Smite them", ...more });
    return this.tell({ type: "anaams.answer-prayer", matter: this.matter().id, ...answer });
  }

  magic = (seat) => this.view(seat).modules.anaams;
  caster = (name) => this.magic().casters[this.id(name)];
  matter = () => this.magic().matters[0];
  manna = (name) => Object.fromEntries(this.caster(name).pools.map((pool) => [pool.name, pool.manna]));
  scores = (name) => Object.fromEntries(this.caster(name).proficiencies.map((each) => [each.name, each.score]));
}
