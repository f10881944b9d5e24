import { z } from "zod";
import { optionsIn } from "../../src/campaign/booklet/options.ts";
import { situationOf } from "../../src/campaign/booklet/situation.ts";
import { campaignCommands } from "../../src/campaign/engine/commands.ts";
import { modulesOf } from "../../src/campaign/engine/rules.ts";
import { settingsOf, topicsOf } from "../../src/campaign/settings/settings.ts";
import { seededDice } from "../../src/dice/index.ts";
import { usualTables } from "../../src/documents/adventures/usual-tables.ts";
import { remembered } from "../../src/kit/remembered.ts";

const shapeOf = remembered((command) => z.toJSONSchema(command.schema, { io: "input", unrepresentable: "any" }));

/** Where the things that a field names are kept, if that is not simply its plural. */
const containers = {
  ...Object.fromEntries(
    "target targets opponent holder from to payer master teacher victim nurse helpers partner trainer pupil caster with"
      .split(" ")
      .map((field) => [field, "characters"]),
  ),
  ...Object.fromEntries("weapon substitute into book item container".split(" ").map((field) => [field, "belongings"])),
  ...{ action: "pending", foe: "foes", waiting: "queue", own: "library", note: "notebook", activity: "activities" },
  ...{ ware: "wares", trait: "skills", deity: "deities", school: "pools", schools: "schools", god: "deities" },
};

/** What a keyed booklet is run with. */
const KEYED = /-place(-foes)?$|booklet|^(give-treasure|roll-table|set-wandering|move-token|pass-time|travel)$/;

/** Every id and name under a value, by the key of the list or table that holds its owner. */
function harvest(value, key, found) {
  if (typeof value !== "object" || value === null || ["adventure", "arrivals", "frozen"].includes(key)) return found;
  for (const [inner, item] of Object.entries(value)) {
    if (typeof item !== "object" || item === null) continue;
    const id = item.id ?? (["doors", "pins"].includes(key) ? inner : undefined);
    if (id ?? item.name) (found[key] ??= []).push({ id, name: item.name });
    harvest(item, inner, found);
  }
  return found;
}

const harvestOf = remembered((value) => harvest(value, "", {}));

/** Makes up commands from their schemas, naming things that are really there often enough for most to be accepted. */
export class Monkey {
  constructor(seed) {
    this.dice = seededDice(`monkey ${seed}`);
  }

  chance = (percent) => this.dice.face(1, 100) <= percent;
  pick = (things) => things[this.dice.face(0, Math.max(0, things.length - 1))];

  /** `entries` are those of the story that it may name. */
  move(rules, state, entries, last) {
    const all = [...campaignCommands, ...modulesOf(rules).flatMap(({ commands }) => commands)];
    const waiting = Object.keys(state.play.pending).length > 0 && this.chance(50);
    // Commands that belong together stand together, so one that has worked leads on to its neighbours.
    const place = all.findIndex(({ type }) => type === last);
    const keyed = Object.values(state.table.booklets).findLast(({ adventure }) => adventure.cover.start === undefined);
    const likely =
      keyed && this.chance(25)
        ? all.filter(({ type }) => KEYED.test(type))
        : this.chance(55)
          ? all.slice(Math.max(0, place - 1), place + 6)
          : all;
    const command = this.pick(waiting ? all.filter(({ type }) => /^(answer|end-round|withdraw)/.test(type)) : likely);
    this.fullness = this.pick([0, 15, 30, 60]);
    const seats = Object.values(state.table.seats);
    const seat = this.chance(command.by === "storyteller" ? 90 : 45)
      ? seats.find(({ role }) => role === "storyteller")
      : this.pick(seats);
    const cast = Object.values(state.play.characters);
    const own = cast.filter(({ id }) => seat.role === "storyteller" || state.table.casting[id]?.player === seat.id);
    const hero = this.pick(own.length > 0 && this.chance(90) ? own : cast);
    const setting = this.pick(settingsOf(rules));
    const now = situationOf(rules, state);
    const near = [hero, ...Object.values(state.play.modules).map((slice) => slice?.casters?.[hero?.id])];
    this.near = harvest(near, "", {});
    this.found = harvestOf(state);
    this.library = { ...harvestOf(state.table.booklets), ...harvestOf(rules.content) };
    this.given = {
      character: hero?.id,
      characters: hero?.id,
      target: this.pick(cast.filter(({ scene }) => scene === hero?.scene))?.id,
      entry: this.pick(entries.slice(-8)),
      icon: "ogre",
      portrait: "data:image/jpeg;base64,/9j/4AAQ",
      key: setting.key,
      value: this.pick(setting.options).value,
      topic: this.pick(topicsOf(rules, state.table)).key,
      answer: this.pick(this.pick(topicsOf(rules, state.table)).options).value,
      option: now && this.pick(optionsIn(now))?.id,
      kind: this.pick(Object.keys(rules.content)),
      terrain: this.pick(rules.game.travel?.terrains ?? []),
    };
    if (keyed) {
      const { places, tables } = keyed.adventure;
      const handle = this.pick(places)?.id;
      Object.assign(this.given, { booklet: keyed.id, place: handle, replaces: handle, after: handle });
      this.library.tables = [...tables, ...usualTables];
    }
    const drafts =
      /create-character/.test(command.type) && this.chance(80) ? this.pick(rules.content.characters ?? []) : undefined;
    return { seat, request: { type: command.type, ...(drafts ?? this.value(shapeOf(command), "")) } };
  }

  value(schema, field) {
    const forms = schema.anyOf ?? schema.oneOf;
    if (forms) return this.value(this.pick(forms), field);
    if (schema.enum ?? "const" in schema) return this.pick(schema.enum ?? [schema.const]);
    const some = (make, least = 0) => Array.from({ length: least + this.dice.face(0, this.chance(60) ? 0 : 2) }, make);
    switch ([schema.type].flat()[0]) {
      case "boolean":
        return this.chance(50);
      case "null":
        return null;
      case "integer":
      case "number":
        return this.number(schema, field);
      case "string":
        return this.text(schema, field);
      case "array":
        return (
          schema.prefixItems?.map((item) => this.value(item, field)) ??
          some(() => this.value(schema.items ?? {}, field), schema.minItems ?? 1)
        );
      case "object": {
        if (schema.properties) {
          const fields = Object.entries(schema.properties).filter(
            ([key]) => schema.required?.includes(key) || this.chance(key === "faces" ? 3 : this.fullness),
          );
          return Object.fromEntries(fields.map(([key, inner]) => [key, this.value(inner, key)]));
        }
        const keys =
          schema.propertyNames?.enum ??
          (field === "entry" ? ["name"] : some(() => this.text({ maxLength: 80 }, field)));
        return Object.fromEntries(
          keys.map((key) => [key, this.value({ type: "string", maxLength: 80, ...schema.additionalProperties }, key)]),
        );
      }
      default:
        return undefined;
    }
  }

  number({ minimum = 0, maximum = 100 }, field) {
    if (this.given?.booklet && field === "x") return this.dice.face(minimum > 0 ? minimum : 0, Math.min(maximum, 23));
    if (field === "seconds") return this.pick([10, 3600, 90_000, 3_000_000]);
    const least = Math.min(maximum, Math.max(minimum, this.chance(10) ? -20 : 1));
    const large = !["count", "hidden", "days", "years"].includes(field) && this.chance(25);
    return this.dice.face(least, Math.min(maximum, least + (large ? 60 : 3)));
  }

  text({ maxLength }, field) {
    if (maxLength === undefined || field === "notation") return this.pick(["1d6", "2D6+1", "3", "1d100", "1 gold"]);
    if (this.given[field] !== undefined && maxLength !== 80 && this.chance(85)) return this.given[field];
    if (maxLength > 200)
      return `${this.pick(["Words", "<b>x</b> [[2d6]]", "OOC: back in", "/me counts"])} ${this.dice.face(1, 1e6)}`;
    const keys = [containers[field], `${field}s`, field];
    const pools = [this.near, this.found, this.library].map((found) => keys.flatMap((key) => found[key] ?? []));
    const anything = () => this.library[this.pick(["characters", "gear", "items", "skills"])] ?? [];
    const thing = this.pick(pools.find((pool) => pool.length > 0 && this.chance(85)) ?? anything());
    if (maxLength === 100) return thing?.id ?? this.pick(["stash", "ground", "constructor"]);
    return thing?.name && this.chance(92)
      ? thing.name
      : this.pick(["Strength", "__proto__", "Seiðr & Co", "Intelligence"]);
  }
}
