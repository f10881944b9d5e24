import assert from "node:assert/strict";

/** Where the Storyteller writes for nobody else, by command. */
const secretFields = {
  post: ({ audience }) => audience === "storyteller" && "text",
  "describe-character": ({ character }, { play }) => play.characters[character]?.side !== "party" && "notes",
  "set-secret-notes": () => "notes",
  "prepare-scene": () => "text",
  "describe-scene": ({ scene }, { play }) => play.scenes[scene]?.prepared && "text",
  "write-note": ({ shared }) => shared === false && "text",
  "set-pin": ({ note }) => note && "note.text",
  "write-in-booklet": ({ part, entry }) => entry && part !== "tables" && "entry.notes",
  "save-entry": ({ shared }) => shared === false && "entry.text",
  "roa.bring-creatures": () => "notes",
  "roa.set-place": () => "notes",
  "freeform.bring-foes": () => "notes",
  "points.place-obstacle": ({ hidden, obstacle }) => hidden && typeof obstacle === "object" && "obstacle.text",
};

/** What the Storyteller has since chosen to show. */
const shownIn = ({ table, play }) =>
  JSON.stringify([
    Object.values(table.notebook).filter(({ shared }) => shared),
    Object.values(table.library).filter(({ shared }) => shared),
    Object.values(play.scenes).filter(({ prepared }) => !prepared),
    Object.values(play.maps).flatMap(({ pins }) => Object.values(pins).filter(({ shared }) => shared)),
    Object.values(play.visits).map(({ taken }) => taken),
    Object.values(play.modules.points?.obstacles ?? {}).filter(({ hidden }) => !hidden),
  ]);

const MARK = /hush\d+hush/g;

/** Writes a mark of its own into each secret, and looks for those marks in what players get. */
export class MarkedSecrets {
  #authors = new Map();
  #shown = new Set();

  mark(request, seat, state) {
    const path = seat.role === "storyteller" && secretFields[request.type]?.(request, state);
    if (!path) return request;
    const [field, inner] = path.split(".");
    const mark = `hush${this.#authors.size}hush`;
    // A note stays its author's, whatever becomes of their seat and whoever rewrites it.
    this.#authors.set(mark, request.type === "write-note" && (state.table.notebook[request.note]?.author ?? seat.id));
    return { ...request, [field]: inner ? { ...request[field], [inner]: mark } : mark };
  }

  /** A module's notes, doubts, names of places and treasure are all the Storyteller's. */
  markBooklet(adventure) {
    const mark = () => {
      const fresh = `hush${this.#authors.size}hush`;
      this.#authors.set(fresh, false);
      return fresh;
    };
    const places = adventure.places.map((place) => ({
      ...{ ...place, name: mark(), notes: mark(), doubts: [mark()] },
      treasure: [...place.treasure, { name: mark() }],
    }));
    return { ...adventure, places, pages: adventure.pages.map((page) => ({ ...page, notes: mark() })) };
  }

  follow(state) {
    for (const mark of shownIn(state).match(MARK) ?? []) this.#shown.add(mark);
  }

  check(text, seat) {
    for (const { 0: mark, index } of text.matchAll(MARK))
      assert.ok(
        this.#shown.has(mark) || this.#authors.get(mark) === seat.id,
        `leak: ${text.slice(Math.max(0, index - 300), index + 30)}`,
      );
  }
}
