import { z } from "zod";
import type { Table } from "../../documents/adventures/format.ts";
import { DICE } from "../../documents/adventures/live-words.ts";
import { usualTables } from "../../documents/adventures/usual-tables.ts";
import { sumOf } from "../../kit/arithmetic.ts";
import type { Audience } from "../../kit/audience.ts";
import type { Offer } from "../../kit/card.ts";
import { castIn } from "../../kit/cast.ts";
import * as field from "../../kit/fields.ts";
import { amountText, STASH } from "../../kit/hoards.ts";
import { copperFrom, moneyText } from "../../kit/money.ts";
import { listed, named } from "../../kit/phrase.ts";
import { refuse } from "../../kit/refusal.ts";
import { lieInWait } from "../characters/arrivals.ts";
import { command, type Decision } from "../engine/decision.ts";
import type { State } from "../engine/state.ts";
import { bookletCalled } from "./shelf.ts";
import type { Booklet } from "./state.ts";
import { howMany, newcomerFor, written } from "./stocking.ts";

type Row = Table["rows"][number];

/** The lair of those whom a table has brought. */
const WANDERING = { place: "", foe: "wandering" };

/** Of the `rows` that can come up now, the one that the dice give. */
export function rollRow(decision: Decision, table: Table, audience: Audience, rows = table.rows) {
  let sides = 0;
  const numbered = rows.map((row) => ({
    row,
    to: table.dice === undefined ? (sides += row.weight ?? 1) : (row.to ?? row.from ?? 0),
  }));
  const rolled = decision.roll({ purpose: table.name, notation: table.dice ?? `1D${sides}`, audience });
  return { rolled, row: (numbered.find(({ to }) => rolled.total <= to) ?? numbered.at(-1))?.row };
}

/** A row's words with their dice rolled. Statistics are left out, since they are the Storyteller's and their dice are blows. */
function wordsOf(decision: Decision, { text, say, foes = [] }: Row, audience: Audience): string {
  if (foes.length > 0) return "";
  return (text ?? say ?? "").replace(DICE, (_, notation: string, times = "1") =>
    String(Number(times) * decision.roll({ purpose: "How many", notation, audience }).total),
  );
}

function coinsOffered(words: string): Offer[] {
  const sums = [...words.matchAll(/\b\d+ (?:gold|silver|copper)\b/g)].map(([sum]) => copperFrom(sum) ?? 0);
  const sum = sumOf(sums);
  return sum > 0 ? [{ label: `Give ${moneyText(sum)}`, command: { type: "gain-money", holder: STASH, sum } }] : [];
}

/** Rolls, tells the result, and puts any foes in the scene, where they wait unseen. */
export function rollOn(decision: Decision, booklet: Booklet | undefined, table: Table, audience: Audience): void {
  const { rolled, row = {} } = rollRow(decision, table, audience);
  const words = wordsOf(decision, row, audience);
  const bands = (row.foes ?? []).map((foe) => {
    const [newcomer, count] = [newcomerFor(decision, booklet, written(foe)), howMany(decision, foe)];
    const some = newcomer ? lieInWait(decision, newcomer, count, { scene: decision.scene, lair: WANDERING }) : [];
    return { some, text: amountText(foe.name, count) };
  });
  const characters = bands.flatMap(({ some }) => some.map(({ id }) => id));
  decision.tell({
    audience,
    icon: "dice",
    title: table.name,
    rolls: [{ who: decision.seat.name, rolled }],
    notes:
      bands.length > 0
        ? [{ text: `${listed(bands.map(({ text }) => text))}.` }, { text: row.text ?? "", audience: "storyteller" }]
        : [{ text: words }],
    offers:
      characters.length > 0
        ? [{ label: "Put them in sight of the party", command: { type: "bring-on", characters } }]
        : coinsOffered(words),
  });
}

/** Rolls for whether anything comes, with so many chances in six. */
export function isWandering(decision: Decision, { name }: Table, chance: number, scene: string): boolean {
  const die = decision.roll({ purpose: name, notation: "1D6", audience: "storyteller" }).total;
  decision.record({ type: "wandered", scene, die });
  return die <= chance;
}

export const unmetWanderers = ({ play }: State, scene: string) =>
  castIn(play.characters, scene).filter(
    ({ lair, hidden }) => hidden && lair?.foe === WANDERING.foe && lair.place === WANDERING.place,
  );

export function tableCalled(
  state: State,
  given: { booklet?: string; table: string },
): { booklet?: Booklet; table: Table } {
  const booklets =
    given.booklet === undefined
      ? [undefined, ...Object.values(state.table.booklets)]
      : [bookletCalled(state, given.booklet)];
  const [found] = booklets.flatMap((booklet) => {
    const table = named(booklet?.adventure.tables ?? usualTables, given.table);
    return table ? [{ booklet, table }] : [];
  });
  return found ?? refuse("not-found", `There is no table called “${given.table}”.`);
}

export const rollTable = command({
  type: "roll-table",
  summary:
    "Rolls on one of the usual tables, or on a booklet's, in secret or `openly`. Foes that come up wait unseen in the scene.",
  by: "storyteller",
  fields: {
    booklet: field.id.optional(),
    table: field.name,
    openly: z.boolean().default(false),
    chance: field.whole(1, 6).optional().describe("First rolls a secret 1D6, and goes on only with this or less."),
  },
  decide({ openly, chance, ...meant }, decision) {
    const { booklet, table } = tableCalled(decision.state, meant);
    if (chance === undefined || isWandering(decision, table, chance, decision.scene))
      rollOn(decision, booklet, table, openly ? "everyone" : "storyteller");
    else
      decision.tell({ style: "notice", icon: "dice", audience: "storyteller", title: `${table.name}: nothing comes` });
  },
});
