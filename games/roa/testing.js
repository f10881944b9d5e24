import { Table } from "../../src/kit/testing/table.js";

const average = { strength: 10, dexterity: 10, constitution: 10, appearance: 10, power: 10 };

export const hero = (name, { skills = {}, gear = {}, spells = [], purse = 0, ...abilities } = {}) => ({
  type: "roa.create-character",
  name,
  abilities: { ...average, ...abilities },
  skills,
  gear,
  spells,
  purse,
});

/** Melee 60 with a sword of 1D8+1, and 50 to defend. */
export const knight = (more = {}) =>
  hero("Knight", { skills: { "Broad sword": 70, Shield: 50 }, gear: { "Broad sword": 1, "Large shield": 1 }, ...more });

/** Casts Jolt at 50, and has 10 mana. */
export const wizard = (more = {}) =>
  hero("Wizard", {
    power: 15,
    skills: { Sorcery: 62, Enchantment: 60, Possession: 60, Quarterstaff: 50, "Quarterstaff parry": 50 },
    gear: { "Iron-shod staff": 1, "Spell components": 99 },
    spells: ["Jolt", "Heavy Eyes", "Cinder"],
    ...more,
  });

export const bandit = (more = {}) => ({
  type: "roa.bring-creatures",
  name: "Bandit",
  skill: 45,
  armor: 0,
  health: 10,
  morale: 100,
  attacks: [{ name: "Club", damage: "1D6" }],
  ...more,
});

export const creature = (name, more = {}) => ({ type: "roa.bring-from-bestiary", creature: name, ...more });

export class Scene extends Table {
  order(name, kind, { target, weapon, ...more } = {}) {
    const aim = { target: target && this.id(target), weapon: weapon && this.gear(name, weapon).id };
    return this.tell({ type: "roa.order", characters: [this.id(name)], kind, ...aim, ...more });
  }

  /** With nobody seated, the whole round is rolled at once. */
  fightRound = (...faces) => this.tell({ type: "roa.fight-round" }, faces);

  cast = (name, spell, { target, targets, ...way } = {}, ...faces) => {
    const aim = { target: target && this.id(target), targets: targets?.map(this.id) };
    return this.tell({ type: "roa.cast", character: this.id(name), spell, ...aim, ...way }, faces);
  };
  /** Gives the scene a map, and puts everyone who is named at `[x, y]`. */
  onMap(places, { width = 30, height = 12, ...drawing } = {}) {
    return this.tell({ type: "set-map", width, height, ...drawing }).place(places);
  }

  place(places) {
    for (const [name, [x, y]] of Object.entries(places))
      this.tell({ type: "move-token", character: this.id(name), to: { x, y } });
    return this;
  }

  at = (name) => Object.values(this.view().map.tokens[this.id(name)]);
  lighting = (lighting) => this.tell({ type: "describe-scene", scene: this.state.play.scene, lighting });
  begin = (more) => this.tell({ type: "roa.begin-fight", ...more });

  /** What each fighter is about to do, in a word and a name. */
  plans(seat) {
    const { characters, modules } = this.view(seat);
    const { orders, outlooks } = modules.roa.fight;
    const words = (id, { kind, target }) =>
      [outlooks[id].outOfReach && target ? "close" : kind, characters[target]?.name].filter(Boolean).join(" ");
    return Object.fromEntries(Object.entries(orders).map(([id, order]) => [characters[id].name, words(id, order)]));
  }

  lasting = (name) => this.character(name).sheet.lasting.map(({ spell }) => spell.name);
  conditions = (name) => this.character(name).conditions.map((condition) => condition.name);
  condition = (name, condition) => this.tell({ type: "set-condition", character: this.id(name), name: condition });
  setting = (key, value = "on") => this.tell({ type: "choose-setting", key, value });
  pass = (seconds, spent = "adventuring", faces = []) => this.tell({ type: "pass-time", seconds, spent }, faces);
  routine = (name, activity) => this.tell({ type: "roa.add-activity", character: this.id(name), activity });
  sheet = (name, seat) => this.view(seat).characters[this.id(name)].details.sheet;
  skill = (name, skill) => this.sheet(name).skills.find((each) => each.name === skill);
  status = (name) => this.view().characters[this.id(name)].status;
  harm = (name, damage) =>
    this.tell({ type: "roa.harm", character: this.id(name), damage: String(damage), armor: false });

  /** What each roll of the last round needed. */
  needs() {
    const cards = this.journal();
    const round = cards.slice(cards.findLastIndex(({ style }) => style === "heading"));
    return round.flatMap(({ rolls }) => rolls.flatMap(({ needed }) => needed?.total ?? []));
  }
}

export function sceneWith(...arrivals) {
  const scene = new Scene();
  for (const command of arrivals) scene.tell(command);
  return scene;
}

export const fightWith = (...arrivals) => sceneWith(...arrivals).tell({ type: "roa.begin-fight" });
