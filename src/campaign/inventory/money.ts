import { everyoneIn } from "../../kit/cast.ts";
import * as field from "../../kit/fields.ts";
import { STASH } from "../../kit/hoards.ts";
import { moneyText } from "../../kit/money.ts";
import { capitalise, listed } from "../../kit/phrase.ts";
import { refuse } from "../../kit/refusal.ts";
import { checkHandAt, handling } from "../characters/able.ts";
import { command } from "../engine/decision.ts";
import { handsOf, isOurs, tellOfHanding } from "./commands.ts";
import { addToPurse, holderCalled } from "./receive.ts";
import { hoardOf } from "./stash.ts";

const sum = field.money.refine((copper) => copper > 0, "must be at least 1 copper");

const move = command({
  type: "move-money",
  summary: "Moves money between characters, the `stash` and the `ground`. A sum is copper, or words such as `2 gold`.",
  by: "player",
  fields: { from: field.id, to: field.id, sum },
  decide({ from, to, sum }, decision) {
    const hands = handsOf(decision, from, to);
    addToPurse(decision, hands[0].id, -sum);
    addToPurse(decision, hands[1].id, sum);
    tellOfHanding(decision, hands, moneyText(sum), (sign) => ({ kind: "money", copper: sign * sum }));
  },
});

const changing = <Type extends string>(type: Type, summary: string, sign: 1 | -1) =>
  command({
    type,
    summary,
    by: "player",
    fields: { holder: field.id, sum, reason: field.line(200).default("") },
    decide({ holder: called, sum, reason }, decision) {
      const holder = holderCalled(decision, called, "played");
      const { id, name, knownTo, character } = holder;
      if (sign < 0 && character) handling(decision, id, "mind");
      else if (sign < 0) checkHandAt(decision, decision.scene);
      addToPurse(decision, id, sign * sum);
      const title = `${capitalise(name)} ${sign > 0 ? "gains" : "pays"} ${moneyText(sum)}${reason && `: ${reason}`}`;
      const facts = sign > 0 && isOurs(holder) ? ([{ kind: "money", copper: sum }] as const) : undefined;
      decision.tell({ style: "notice", icon: "coins", audience: knownTo, title, facts });
    },
  });

const split = command({
  type: "split-purse",
  summary: "Shares the party's purse evenly among the living, hirelings and mounts aside. Odd coppers stay in it.",
  by: "player",
  fields: {},
  decide(_, decision) {
    checkHandAt(decision, decision.scene);
    const { play } = decision.state;
    const sharers = everyoneIn(play.characters).filter(
      (each) => each.side === "party" && !each.follower && !decision.rules.game.glance(each).dead,
    );
    const share = Math.floor(hoardOf(play, STASH).purse / sharers.length);
    if (sharers.length === 0 || share === 0)
      refuse("short-of-money", "There is not enough in the party’s purse to go round.");
    addToPurse(decision, STASH, -share * sharers.length);
    for (const { id } of sharers) addToPurse(decision, id, share);
    const title = `The party’s purse is split: ${moneyText(share)} each to ${listed(sharers.map(({ name }) => name))}`;
    decision.tellAll({ style: "notice", icon: "coins", title });
  },
});

export const moneyCommands = [
  move,
  changing("gain-money", "Adds money to a purse, from outside play.", 1),
  changing("spend-money", "Takes money out of a purse, and out of play.", -1),
  split,
];
