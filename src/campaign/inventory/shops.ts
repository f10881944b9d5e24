import { z } from "zod";
import { type Character, whoKnowsSheet } from "../../kit/character.ts";
import { checked } from "../../kit/checked.ts";
import * as field from "../../kit/fields.ts";
import { amountText, offerFor, STASH } from "../../kit/hoards.ts";
import { lookUp } from "../../kit/keyed.ts";
import { moneyText } from "../../kit/money.ts";
import { named } from "../../kit/phrase.ts";
import { refuse } from "../../kit/refusal.ts";
import { handling } from "../characters/able.ts";
import { command, type Decision } from "../engine/decision.ts";
import { waresOf } from "./commands.ts";
import { addToPurse, MOST_OF_ONE, receive, takeFromPile } from "./receive.ts";
import { hoardOf } from "./stash.ts";
import type { Shop } from "./state.ts";

const quantity = field.whole(1, MOST_OF_ONE).default(1);

function shopHere(decision: Decision, id: string): Shop {
  const shop = lookUp(decision.state.play.shops, id);
  return shop?.scene === decision.scene ? shop : refuse("not-found", "There is no such shop here.");
}

function tellOfTrade(decision: Decision, character: Character, what: string): void {
  decision.tell({
    style: "notice",
    icon: "coins",
    audience: whoKnowsSheet(character),
    title: `${character.name} ${what}`,
  });
}

const open = command({
  type: "open-shop",
  summary: "Opens a shop in the scene, or restocks `shop`. A ware that is not in the library needs a `price`.",
  by: "storyteller",
  fields: {
    shop: field.id.optional(),
    name: field.name,
    wares: z
      .array(
        z.strictObject({
          name: field.name,
          price: field.money.optional(),
          stock: field.whole(0, MOST_OF_ONE).optional(),
          stockWas: field
            .whole(0, MOST_OF_ONE)
            .optional()
            .describe("When it was read. What has been sold since comes off `stock`."),
        }),
      )
      .max(500),
  },
  decide({ shop: old, name, wares: wanted }, decision) {
    const library = waresOf(decision);
    const plain = { kind: "Gear", text: "", traits: checked(decision.rules.game.gear.traits, {}, "a ware") };
    const shop = old === undefined ? undefined : shopHere(decision, old);
    const wares = wanted.map((each) => {
      if (named(wanted, each.name) !== each) refuse("invalid", `${each.name} is listed twice.`);
      const known = named(library, each.name);
      const price =
        each.price ?? known?.price ?? refuse("invalid", `${each.name} is not in the library, so it needs a price.`);
      const left = named(shop?.wares ?? [], each.name)?.stock ?? Infinity;
      const sold = Math.max(0, (each.stockWas ?? 0) - left);
      return { ...plain, name: each.name, ...known, price, stock: each.stock && Math.max(0, each.stock - sold) };
    });
    const id = shop?.id ?? decision.newId();
    decision.record({ type: "shop-set", shop: { id, scene: decision.scene, name, wares } });
    decision.tell({
      style: "notice",
      icon: "coins",
      title: `${name} ${old === undefined ? "is open" : "has new stock"}`,
    });
  },
});

const close = command({
  type: "close-shop",
  summary: "Closes a shop.",
  by: "storyteller",
  fields: { shop: field.id },
  decide({ shop }, decision) {
    const { name } = shopHere(decision, shop);
    decision.record({ type: "shop-closed", shop });
    decision.tell({ style: "notice", icon: "coins", title: `${name} has closed` });
  },
});

const buy = command({
  type: "buy",
  summary: "Buys a ware, by its name, from a shop in the character's scene.",
  by: "player",
  fields: { character: field.id, shop: field.id, ware: field.name, quantity },
  decide({ character: id, shop: shopId, ware: wanted, quantity }, decision) {
    const character = handling(decision, id);
    const shop = shopHere(decision, shopId);
    const ware = named(shop.wares, wanted) ?? refuse("not-found", `${shop.name} does not sell “${wanted}”.`);
    const { name, price, traits, stock } = ware;
    if (stock !== undefined) {
      if (quantity > stock) refuse("too-few", `${shop.name} has only ${stock} of ${name}.`);
      const wares = shop.wares.map((each) => (each === ware ? { ...ware, stock: stock - quantity } : each));
      decision.record({ type: "shop-set", shop: { ...shop, wares } });
    }
    addToPurse(decision, id, -price * quantity);
    receive(decision, id, { name, quantity, price, traits });
    tellOfTrade(decision, character, `buys ${amountText(name, quantity)} for ${moneyText(price * quantity)}`);
  },
});

const sell = command({
  type: "sell",
  summary:
    "Sells a belonging, the character's or the stash's, to a shop at the game's share of its price. The Storyteller can name another `sum` for the lot.",
  by: "player",
  fields: { character: field.id, shop: field.id, belonging: field.id, quantity, sum: field.money.optional() },
  decide({ character: id, shop, belonging, quantity, sum }, decision) {
    const character = handling(decision, id);
    const buyer = shopHere(decision, shop);
    if (sum !== undefined && !decision.actor.storyteller) refuse("forbidden", "Only the Storyteller can name a price.");
    const isShared =
      character.side === "party" &&
      hoardOf(decision.state.play, STASH).belongings.some((each) => each.id === belonging);
    const holder = isShared ? STASH : id;
    const [{ name, price = 0 }] = takeFromPile(decision, holder, belonging, quantity);
    const paid = sum ?? offerFor(price * quantity, decision.rules.game.gear.resale);
    if (paid === 0)
      refuse("worthless", `${buyer.name} will pay nothing for that, unless the Storyteller names a price.`);
    addToPurse(decision, holder, paid);
    tellOfTrade(
      decision,
      character,
      `sells ${amountText(name, quantity)}${isShared ? " from the stash" : ""} for ${moneyText(paid)}`,
    );
  },
});

export const shopCommands = [open, close, buy, sell];
