import { lazy } from "react";
import { apart } from "../../../../src/kit/maps/plan.ts";
import { named } from "../../../../src/kit/phrase.ts";
import { tally } from "../../../../src/kit/tally.ts";
import { DialogForm } from "../../../../src/kit/ui/dialog.tsx";
import { Text } from "../../../../src/kit/ui/fields.tsx";
import type { Intent } from "../../../../src/kit/ui/screens.ts";
import type { Acting, Action, Offer } from "../../../../src/kit/ui/table/actions.ts";
import { type AtTable, useDraft, useTable } from "../../../../src/kit/ui/table/context.ts";
import { isComputerSeated } from "../../../../src/kit/ui/table/use-computer.ts";
import { ASLEEP } from "../../character/conditions.ts";
import { helpable } from "../../combat/helps.ts";
import { isAttack, isMelee, isMissile, type Order } from "../../combat/order.ts";
import { PRONE, tactics } from "../../rules/tactics.ts";
import type { FightView } from "../../view/fight.ts";
import type { Manoeuvre } from "../../view/manoeuvres.ts";
import { percent } from "../gear/describe.ts";
import { powerAction } from "../powers/action.tsx";
import { powerFigures } from "../powers/words.ts";
import { type Hero, roaOf, targetsOf } from "../types.ts";
import { needsAid } from "./aid.tsx";
import { describeOrder } from "./describe-order.ts";

const Situation = lazy(() => import("./situation.tsx"));

const verbs: Partial<Record<Order["kind"], string>> = {
  melee: "Melee",
  "all-out": "All-out attack",
  defend: "All-out defence",
  throw: "Throw",
  shoot: "Shoot",
};

function isChosen({ order }: Manoeuvre, current: Order): boolean {
  const byWeapon = order.kind === "throw" || order.kind === "shoot";
  return (
    order.kind === current.kind &&
    order.unarmed === current.unarmed &&
    order.weapon === (byWeapon ? current.weapon : undefined)
  );
}

/** One of the things to do this round, with the words on its button. */
interface Row {
  readonly note?: string;
  readonly chance?: string;
  readonly chosen: boolean;
  readonly action: Action;
}

/** A character's order for this round, and the ways to change it. */
export function ordersFor(table: Acting, character: Hero, fight: FightView) {
  const { view, characters, tap } = table;
  const { declared, castsIn, ...current } = fight.orders[character.id] ?? {
    kind: "wait",
    declared: false,
    castsIn: undefined,
  };
  const outlook = fight.outlooks[character.id] ?? {};
  const situation = tally(outlook.situation ?? []).total;
  const { manoeuvres, whyNotAct } = character.details.sheet;
  const give = (order: Order) => tap({ type: "roa.order", characters: [character.id], ...order });
  const target = isAttack(current) ? current.target : undefined;
  const blocked =
    whyNotAct ??
    (fight.rolling
      ? `The round is being rolled: ${character.name} ${describeOrder(character.id, current, view, outlook)}.`
      : undefined);

  const targets = (isAttack(current) ? targetsOf(character.side, characters) : []).map((enemy) => ({
    enemy,
    chosen: enemy.id === target,
    action: {
      name: `Target ${enemy.name}`,
      id: enemy.id, // To name a foe who is out of reach is to leave the place that is held.
      run: () => give({ ...current, target: enemy.id, ...(outlook.outOfReach && { hold: undefined, to: undefined }) }),
    },
  }));
  function manoeuvreRow(manoeuvre: Manoeuvre): Row {
    const { order, left, whyNot } = manoeuvre;
    const chosen = isChosen(manoeuvre, current);
    const note =
      whyNot ??
      `${order.kind === "melee" && order.weapon ? "draw " : ""}${manoeuvre.with}${left === undefined ? "" : `, ${left} left`}`;
    const chance = percent(
      manoeuvre.chance.total +
        (isAttack(order) && isMelee(order) === isMelee(current) ? situation : 0) +
        (chosen && current.tactic ? tactics[current.tactic].chance : 0),
    );
    const action = {
      name: verbs[order.kind] ?? "",
      detail: `${note} ${chance}`,
      id: JSON.stringify(order),
      disabled: whyNot !== undefined,
      run: () => give(isAttack(order) ? { ...order, target, hold: current.hold, to: current.to } : order),
    };
    return { note, chance, chosen, action };
  }
  const plainRow = (name: string, order: Order, note?: string): Row => ({
    note,
    chosen: current.kind === order.kind && (order.target === undefined || current.target === order.target),
    action: { name, detail: note, id: order.target, run: () => give(order) },
  });
  const other: Row = {
    note: current.text,
    chosen: current.kind === "other",
    action: { name: "Something else", dialog: <SomethingElse character={character.id} /> },
  };
  const rows: Row[] = [
    ...manoeuvres.map(manoeuvreRow),
    ...characters
      .filter((each) => each.side === character.side && needsAid(each))
      .map(({ id, name }) => plainRow("First aid", { kind: "tend", target: id }, name)),
    ...characters
      .filter((each) => each.side === character.side && each.id !== character.id && !each.down)
      .flatMap(({ id, name, conditions }) => {
        const ailment = helpable.find((each) => named(conditions, each));
        return ailment === undefined
          ? []
          : [
              plainRow(
                ailment === ASLEEP ? "Wake" : "Help",
                { kind: "help", target: id },
                `${name}, who is ${ailment.toLowerCase()}`,
              ),
            ];
      }),
    ...(named(character.conditions, PRONE) ? [plainRow("Get up", { kind: "help", target: character.id })] : []),
    ...(roaOf(table).powers[character.id] ?? []).flatMap(({ details }) => {
      if (details?.trigger !== "action") return [];
      const action = powerAction(table, character, details);
      return [{ note: details.whyNot ?? powerFigures(details), chosen: current.power === details.name, action }];
    }),
    plainRow("Flee", { kind: "flee" }, "you get away unless you are wounded"),
    ...(isComputerSeated(table) ? [] : [other]),
    ...(character.side === "party" ? [] : [plainRow("Yield", { kind: "yield" })]),
    plainRow("Wait", { kind: "wait" }),
  ];
  const range = manoeuvres.find((each) => isChosen(each, current))?.range;
  const isMeasured = view.map.tokens?.[character.id] !== undefined || fight.yards !== undefined;
  const toggle = (name: string, chosen: boolean, change: Partial<Order>) => ({
    chosen,
    action: { name, run: () => give({ ...current, target: undefined, ...change }) },
  });
  const stances = [
    ...(isMeasured && isAttack(current)
      ? [toggle("Hold this place", current.hold === true, { hold: !current.hold, to: undefined })]
      : []),
    ...(isMissile(current) ? [toggle("Ready a shot", current.ready === true, { ready: !current.ready })] : []),
  ];
  const adjust = table.storyteller && {
    name: "Situation",
    title: `${character.name}’s situation`,
    dialog: <Situation character={character} />,
  };
  return { outlook, stances, adjust, current, declared, castsIn, blocked, range, give, targets, rows };
}

export function orderActions(table: Acting, character: Hero): Offer {
  const { fight } = roaOf(table);
  if (!fight || !character.played) return [];
  const { blocked, rows, targets, stances, adjust } = ordersFor(table, character, fight);
  return blocked === undefined && [[...rows, ...targets, ...stances].map(({ action }) => action), adjust];
}

export const intents = (table: AtTable): Intent[] =>
  Object.entries(roaOf(table).fight?.orders ?? {}).flatMap(([by, order]): Intent[] => {
    const { to, target, targets = [] } = order;
    const [from, at = targets[0]] = [table.view.map.tokens?.[by], target];
    if (!from || table.view.characters[by]?.down) return [];
    const kind = isMelee(order) ? "melee" : isMissile(order) ? "missile" : "magic";
    return [
      ...(to && apart(from, to) > 0 ? [{ by, kind: "move" as const, to }] : []),
      ...(at === undefined ? [] : [{ by, kind, at } as const]),
    ];
  });

function SomethingElse({ character }: { character: string }) {
  const { send } = useTable();
  // The dialog goes when the round is rolled, which need not wait for it.
  const [text, setText] = useDraft(`order/${character}`, "");
  return (
    <DialogForm
      submit="Do that"
      onSubmit={() =>
        send({ type: "roa.order", characters: [character], kind: "other", text }).then(() => setText(undefined))
      }
    >
      <Text
        label="What do you do?"
        hint="You still defend yourself. The Storyteller says how it goes."
        required
        maxLength={200}
        data-first
        value={text}
        onChange={setText}
      />
    </DialogForm>
  );
}
