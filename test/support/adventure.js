import { readAdventure } from "../../src/documents/adventures/read.ts";
import { faultless } from "../../src/documents/adventures/read.ts";
import { catalog } from "../../src/kit/testing/catalog.js";
import { nextCommand } from "../../src/storyteller/computer.ts";
import { furnishing } from "../../src/storyteller/simulate.ts";
import { Table } from "../../src/kit/testing/table.js";

export const read = (files) =>
  readAdventure(
    Object.entries(typeof files === "string" ? { "a.yaml": files } : files).map(([name, text]) => ({
      name,
      bytes: typeof text === "string" ? new TextEncoder().encode(text) : text,
    })),
    catalog,
  );

export const WELL = `
adventure: { name: The Well, game: roa, start: Yard, fallen: Lost, party: 2, search: { roll: Noticing }, settings: { roa.rounds: at-once } }
heroes: [{ name: Maud Ferrer }, { name: Osric Vane }, { name: Tam Quill }]
maps: [{ name: Below, drawing: "#########\\n#...+...#\\n#...#...#" }]
places:
  - name: Yard
    text: Nettles.
    safe: true
    finds: [{ name: The key, say: A key!, then: { give: Iron key, money: 2 gold } }]
    obstacles:
      - name: The lid
        ways:
          - { label: Heave it off, roll: Strength, otherwise: { harm: 1 } }
          - { label: Unlock it, has: Iron key }
          - { label: Dig round it, minutes: 120 }
    deeds:
      - { label: Make a light, spell: Marsh Light, then: { set: lit } }
    exits:
      - { to: Bottom, past: The lid, label: Go down }
      - { to: Lane, label: Leave }
  - name: Lane
    exits: [{ to: Yard }]
  - name: Bottom
    map: Below
    at: { x: 1, y: 1 }
    arrive: { unless: Robbers, meet: Robbers }
    exits: [{ to: Yard, label: Go up }]
    deeds: [{ label: Take the cup, together: true, then: { end: Home } }]
people:
  - { name: Nan, places: Lane, text: An old woman., wants: Her cup., knows: { label: Ask about the well, say: Stay out. } }
encounters:
  - { name: Robbers, foes: { name: Bandit, count: 2 }, morale: 40, won: { say: They are gone. } }
events: [{ name: Flood, after: 10, then: { end: Lost } }]
endings: [{ name: Home, won: true }, { name: Lost }]
`;

/** A table where the computer has its say after every move. */
export class AdventureTable extends Table {
  constructor(text, { players = ["Ada"], computer = true, ...options } = {}) {
    const adventure = faultless(read(text));
    super({ ...options, game: adventure.cover.game, magic: adventure.cover.magic });
    for (const request of furnishing(adventure, computer)) this.tell(request);
    for (const name of players) this.join(name);
  }

  storytell() {
    for (let request; (request = nextCommand(this.rules, this.state));) this.tell(request);
    return this;
  }

  options = (seat = "Ada") => this.view(seat).adventure.play.options;
  labels = (seat) => this.options(seat).map(({ label }) => label);
  place = () => this.view().adventure.play.place;
  story = (seat = "Ada") => this.journal(seat).map((entry) => entry.text ?? entry.title);

  choose(label, seat = "Ada") {
    const option = this.options(seat).find((each) => each.label === label).id;
    return this.send(seat, { type: "choose-option", option }).storytell();
  }

  roll = (seat = "Ada") => this.send(seat, { type: "answer", prompt: this.prompts(seat)[0].id }).storytell();
}

/** Dice that show the given faces, and then 2. */
export function loaded(...faces) {
  const dice = { face: (lowest, highest) => faces.shift() ?? Math.min(Math.max(2, lowest), highest) };
  return { open: dice, secret: dice, load: (...more) => faces.push(...more) };
}
