import { z } from "zod";
import type { Fact } from "../../kit/card.ts";
import { type Belonging, whoSees } from "../../kit/character.ts";
import { checked } from "../../kit/checked.ts";
import * as field from "../../kit/fields.ts";
import { amountText, GROUND, STASH } from "../../kit/hoards.ts";
import { capitalise, listed, looselyNamed } from "../../kit/phrase.ts";
import { refuse } from "../../kit/refusal.ts";
import { checkHandAt, handling, whyNotAct } from "../characters/able.ts";
import { command, type Decision } from "../engine/decision.ts";
import { libraryOf } from "../library/entries.ts";
import { endHunger, isFood } from "../time/food.ts";
import {
  belongingOf,
  type Holder,
  holderCalled,
  MOST_OF_ONE,
  moveBelonging,
  pileOf,
  quantityOf,
  receive,
  strip,
  takeFromPile,
} from "./receive.ts";

const some = field.whole(1, MOST_OF_ONE);

type Hands = readonly [giver: Holder & { readonly passive: boolean }, taker: Holder];

const holder = field.id.describe(`A character, \`${STASH}\` or \`${GROUND}\`.`);

function tellOf(decision: Decision, { name, knownTo }: Holder, what: string, facts?: readonly Fact[]): void {
  decision.tell({ style: "notice", icon: "pen", audience: knownTo, title: `${capitalise(name)} ${what}`, facts });
}

/** What it holds is the party's. */
export const isOurs = ({ id, character }: Holder): boolean => id === STASH || character?.side === "party";

export function waresOf({ rules, state, actor }: Decision) {
  return rules.game.gear.wares(libraryOf(rules, state.table, actor.storyteller));
}

/** Anyone's character can take from a companion who is in no state to give. */
function giverCalled(decision: Decision, from: string): Hands[0] {
  const holder = holderCalled(decision, from, "seen");
  const { character } = holder;
  const passive = character?.side === "party" && whyNotAct(decision.rules, character, "body") !== undefined;
  if (character && !passive) decision.played(from);
  else checkHandAt(decision, character?.scene ?? decision.scene);
  return { ...holder, passive };
}

/** The two ends of a handing over, which have to be in one place. */
export function handsOf(decision: Decision, from: string, to: string): Hands {
  // Characters first, because the ground is wherever they stand.
  for (const id of [from, to]) if (id !== STASH && id !== GROUND) decision.seen(id);
  const [giver, taker] = [giverCalled(decision, from), holderCalled(decision, to, "seen")];
  if (giver.id === taker.id) refuse("invalid", "It is there already.");
  if (giver.character && taker.character && giver.character.scene !== taker.character.scene) {
    refuse("elsewhere", `${taker.name} is in another scene.`);
  }
  return [giver, taker];
}

/** `gain` is what it comes to for the party: 1 if they get it, and -1 if they part with it. */
export function tellOfHanding(
  decision: Decision,
  [giver, taker]: Hands,
  what: string,
  gain: (sign: number) => Fact,
): void {
  const into = taker.id === STASH ? "in" : "on";
  const takes = taker.character && !whyNotAct(decision.rules, taker.character, "body");
  const title =
    giver.character && !giver.passive
      ? `${giver.name} ${taker.character ? `gives ${what} to` : `leaves ${what} ${into}`} ${taker.name}`
      : takes
        ? `${taker.name} takes ${what} from ${giver.name}`
        : `${decision.seat.name} moves ${what} ${giver.character ? `from ${giver.name} ` : ""}to ${taker.name}`;
  const open = giver.seenBy === "everyone" && taker.seenBy === "everyone";
  const known = giver.knownTo === "everyone" || taker.knownTo === "everyone";
  const sign = Number(isOurs(taker)) - Number(isOurs(giver));
  const facts = sign === 0 ? undefined : [gain(sign)];
  decision.tell({ style: "notice", icon: "coins", audience: open && known ? "everyone" : "storyteller", title, facts });
}

interface Made {
  readonly name: string;
  readonly quantity: number;
  readonly price?: number;
  readonly traits?: object;
}

/** Gives its name, as the library spells it. */
export function makeBelonging(
  decision: Decision,
  holder: string,
  { name: typed, quantity, price, traits }: Made,
): string {
  const ware = traits ? undefined : looselyNamed(waresOf(decision), typed);
  const name = ware?.name ?? typed;
  const known = ware ? ware.traits : checked(decision.rules.game.gear.traits, traits ?? {}, "the belonging");
  receive(decision, holder, { name, quantity, price: price ?? ware?.price, traits: known });
  return name;
}

const add = command({
  type: "add-belonging",
  summary: "Makes something. A name from the library brings its price and rules, unless `traits` are given.",
  by: "player",
  fields: {
    holder,
    name: field.name,
    quantity: some.default(1),
    price: field.money.optional(),
    traits: z.record(z.string(), z.unknown()).optional(),
  },
  decide({ holder: called, ...made }, decision) {
    const holder = holderCalled(decision, called, "played");
    const name = makeBelonging(decision, holder.id, made);
    const facts = isOurs(holder) ? ([{ kind: "things", name, count: made.quantity }] as const) : undefined;
    tellOf(decision, holder, `${holder.character ? "gains" : "now has"} ${amountText(name, made.quantity)}`, facts);
  },
});

/** All that a view shows under one id. */
const shownAs = (decision: Decision, { id, character }: Holder, belonging: string): [Belonging, ...Belonging[]] =>
  character ? [belongingOf(decision, id, belonging)] : pileOf(decision, id, belonging);

const count = command({
  type: "count-belonging",
  summary: "Sets how many there are of a belonging.",
  by: "player",
  fields: { holder, belonging: field.id, quantity: field.whole(0, MOST_OF_ONE) },
  decide({ holder: called, belonging, quantity }, decision) {
    const holder = holderCalled(decision, called, "played");
    const shown = shownAs(decision, holder, belonging);
    const [first] = shown;
    const more = quantity - quantityOf(shown);
    if (more < 0 && shown.length > 1) takeFromPile(decision, holder.id, belonging, -more);
    else
      decision.record({
        type: "belonging-set",
        holder: holder.id,
        belonging: { ...first, quantity: first.quantity + more },
      });
    tellOf(decision, holder, `has ${first.name} × ${quantity} (was ${quantityOf(shown)})`);
  },
});

const ready = command({
  type: "ready-belonging",
  summary: "Takes a belonging in hand or puts it on, or stows it.",
  by: "player",
  fields: { character: field.id, belonging: field.id, ready: z.boolean() },
  decide({ character: id, belonging, ready }, decision) {
    const character = handling(decision, id);
    const before = belongingOf(decision, id, belonging);
    if (before.ready === ready) return;
    const displaced = (ready && decision.rules.game.gear.displacedBy?.(character, before)) || [];
    for (const other of displaced) {
      decision.record({ type: "belonging-set", holder: id, belonging: { ...other, ready: false } });
    }
    decision.record({ type: "belonging-set", holder: id, belonging: { ...before, ready } });
    const stowing = displaced.length > 0 ? ` and stows ${listed(displaced.map(({ name }) => name))}` : "";
    tellOf(decision, holderCalled(decision, id, "played"), `${ready ? "readies" : "stows"} ${before.name}${stowing}`);
  },
});

const use = command({
  type: "use-belonging",
  summary: "Uses up some of a belonging.",
  by: "player",
  fields: { holder, belonging: field.id, quantity: some.default(1) },
  decide({ holder: called, belonging, quantity }, decision) {
    const holder = holderCalled(decision, called, "played");
    if (holder.character) handling(decision, holder.id);
    else checkHandAt(decision, decision.scene);
    const [{ name }] = takeFromPile(decision, holder.id, belonging, quantity);
    if (holder.character && isFood(name)) endHunger(decision, holder.character);
    tellOf(decision, holder, `${holder.character ? "uses up" : "gives up"} ${amountText(name, quantity)}`);
  },
});

const move = command({
  type: "move-belonging",
  summary: "Gives, drops, stashes or picks up a belonging: all of it, or `quantity` of it.",
  by: "player",
  fields: { from: holder, to: holder, belonging: field.id, quantity: some.optional() },
  decide({ from, to, ...what }, decision) {
    const hands = handsOf(decision, from, to);
    const shown = shownAs(decision, hands[0], what.belonging);
    const [{ name }, count] = [shown[0], what.quantity ?? quantityOf(shown)];
    const moved = moveBelonging(decision, { from: hands[0].id, to: hands[1].id, ...what });
    tellOfHanding(decision, hands, moved, (sign) => ({ kind: "things", name, count: sign * count }));
  },
});

const remove = command({
  type: "remove-belonging",
  summary: "Takes a belonging out of play.",
  by: "player",
  fields: { holder, belonging: field.id },
  decide({ holder: called, belonging }, decision) {
    const holder = holderCalled(decision, called, "played");
    const shown = shownAs(decision, holder, belonging);
    for (const { id } of shown) decision.record({ type: "belonging-removed", holder: holder.id, belonging: id });
    tellOf(decision, holder, `no longer has ${shown[0].name}`);
  },
});

const loot = command({
  type: "loot",
  summary: "Leaves all that a fallen foe or a dead companion has on the ground. The Storyteller can do this to anyone.",
  by: "player",
  fields: { character: field.id },
  decide({ character: id }, decision) {
    const character = decision.seen(id);
    const { down, dead } = decision.rules.game.glance(character);
    if (!(character.side === "party" ? dead : down)) decision.played(id);
    checkHandAt(decision, character.scene);
    const found = strip(decision, [id]);
    const title = `${character.name} ${found.length > 0 ? `leaves ${listed(found)}` : "has nothing worth taking"}`;
    decision.tell({ style: "notice", icon: "coins", audience: whoSees(character), title });
  },
});

export const belongingCommands = [add, count, ready, use, move, remove, loot];
