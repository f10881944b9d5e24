import { partyIn } from "../../kit/cast.ts";
import { listed, sameName } from "../../kit/phrase.ts";
import { refuse } from "../../kit/refusal.ts";
import type { State } from "../engine/state.ts";
import { playersOf } from "../seats/seating.ts";

const FOR_STORYTELLER = ["Storyteller", "GM", "DM", "ST"];

interface Addressee {
  readonly name: string;
  /** The Storyteller reads every whisper, and so needs no seat here. */
  readonly seats: readonly string[];
}

function addresseesAt(state: State): Addressee[] {
  const party = partyIn(state.play.characters);
  return [
    ...FOR_STORYTELLER.map((name) => ({ name, seats: [] })),
    ...Object.values(state.table.seats).map(({ id, name }) => ({ name, seats: [id] })),
    ...party.map(({ id, name }) => ({ name, seats: playersOf(state, id).map((seat) => seat.id) })),
  ];
}

/** By a whole name, or else by a first name. It is refused if that could mean two people. */
function seatsCalled(all: readonly Addressee[], typed: string): readonly string[] {
  const whole = all.filter(({ name }) => sameName(name, typed));
  const found = whole.length > 0 ? whole : all.filter(({ name }) => sameName(name.split(" ")[0] ?? "", typed));
  const [first] = found;
  if (!first) refuse("not-found", `Nobody at the table is called “${typed.slice(0, 80)}”, so nothing was posted.`);
  if (found.some(({ seats }) => seats.join() !== first.seats.join()) && !FOR_STORYTELLER.includes(first.name)) {
    const names = listed([...new Set(found.map(({ name }) => name))], "or");
    refuse("ambiguous", `“${typed}” could be more than one person (${names}), so choose who hears it from the list.`);
  }
  return first.seats;
}

/** Reads `Ada hello`, `"Tam Quill" hello` or `[Ada, Ben] hello`. */
export function whisperIn(state: State, typed: string): { seats: readonly string[]; text: string } {
  const all = addresseesAt(state);
  const words = typed.replace(/^@/, "");
  const bracketed = /^(?:\[([^[\]]*)\]|["“]([^"”]*)["”])/.exec(words);
  const [longest] = all
    .map(({ name }) => name)
    .filter((name) => sameName(words.slice(0, name.length), name) && /^[\s:,]?$/.test(words.charAt(name.length)))
    .sort((a, b) => b.length - a.length);
  const address = bracketed?.[0] ?? longest ?? /^[^\s:,]*/.exec(words)?.[0] ?? "";
  const names = bracketed ? (bracketed[1]?.split(",") ?? [bracketed[2] ?? ""]) : [address];
  if (address === "") refuse("invalid", "Say whom to whisper to, as in “/w Storyteller I pocket the ring”.");
  return {
    seats: names.flatMap((name) => seatsCalled(all, name.trim())),
    text: words.slice(address.length).replace(/^[\s:,]+/, ""),
  };
}
