import { isAttack, type Order } from "../../combat/order.ts";
import { tacticNames, tactics } from "../../rules/tactics.ts";
import type { FightView } from "../../view/fight.ts";
import type { Manoeuvre } from "../../view/manoeuvres.ts";
import { useComputer } from "../../../../src/kit/ui/table/use-computer.ts";
import { signed } from "../../../../src/kit/ui/numbers.ts";
import { useDraft, useTable, useTap } from "../../../../src/kit/ui/table/context.ts";
import { DialogForm, Opener } from "../../../../src/kit/ui/dialog.tsx";
import { Choice, Text } from "../../../../src/kit/ui/fields.tsx";
import { needsAid } from "./aid.tsx";
import { describeOrder, percent } from "../gear/describe.ts";
import { targetsOf, type Hero } from "../types.ts";

const verbs: Partial<Record<Order["kind"], string>> = {
  melee: "Melee",
  "all-out": "All-out attack",
  defend: "All-out defence",
  throw: "Throw",
  shoot: "Shoot",
};

const covers = [
  { value: "0", label: "None" },
  { value: "20", label: "A little, −20" },
  { value: "40", label: "Half, −40" },
  { value: "60", label: "Nearly all, −60" },
];

const tacticOptions = [
  { value: "quick" as const, label: "Quick combat: no manoeuvre" },
  ...tacticNames.map((value) => {
    const { name, chance, effect } = tactics[value];
    return { value, label: `${name}: ${signed(chance)}%, ${effect}` };
  }),
];

function isChosen({ order }: Manoeuvre, current: Order): boolean {
  const byWeapon = order.kind === "throw" || order.kind === "shoot";
  return (
    order.kind === current.kind &&
    order.unarmed === current.unarmed &&
    order.weapon === (byWeapon ? current.weapon : undefined)
  );
}

/** What a character will do this round. Each tap takes effect at once, and can be changed until the round is rolled. */
export function Orders({ character, fight }: { character: Hero; fight: FightView }) {
  const { view, characters } = useTable();
  const computer = useComputer();
  const tap = useTap();
  const { declared, castsIn, ...current } = fight.orders[character.id] ?? {
    kind: "wait",
    declared: false,
    castsIn: undefined,
  };
  const { manoeuvres, whyNotAct } = character.details.sheet;
  const give = (order: Order) => tap({ type: "roa.order", characters: [character.id], ...order });
  const enemies = targetsOf(character.side, characters);
  const patients = characters.filter((each) => each.side === character.side && needsAid(each));
  const close = current.kind === "melee" || current.kind === "all-out";
  const range = manoeuvres.find((each) => isChosen(each, current))?.range;
  const target = isAttack(current) ? current.target : undefined;
  const blocked =
    whyNotAct ??
    (fight.rolling ? `The round is being rolled: ${character.name} ${describeOrder(current, view)}.` : undefined);

  return (
    <section className="only-act stack tight" aria-label="This round">
      <h3 className="label">Round {fight.round}</h3>
      {blocked === undefined ? (
        <>
          {castsIn !== undefined && !declared && (
            <p className="callout" data-warn>
              {current.spell} is cast forth in round {castsIn}. Any new order breaks it off.
            </p>
          )}
          {isAttack(current) && (
            <div className="row tight" role="group" aria-label="Target">
              {enemies.map(({ id, name, down }) => (
                <button
                  key={id}
                  className="chip"
                  aria-pressed={id === target}
                  onClick={() => give({ ...current, target: id })}
                >
                  {name} {down && "(down)"}
                </button>
              ))}
            </div>
          )}
          <ul className="choices">
            {manoeuvres.map((manoeuvre, index) => {
              const { order, chance, left, whyNot } = manoeuvre;
              return (
                <li key={index}>
                  <button
                    className="line"
                    aria-pressed={isChosen(manoeuvre, current)}
                    disabled={whyNot !== undefined}
                    onClick={() => give(isAttack(order) ? { ...order, target } : order)}
                  >
                    <span className="grow">
                      <b>{verbs[order.kind]}</b>{" "}
                      <small>
                        {whyNot ??
                          `${order.kind === "melee" && order.weapon ? "draw " : ""}${manoeuvre.with}${left === undefined ? "" : `, ${left} left`}`}
                      </small>
                    </span>
                    <strong>
                      {percent(
                        chance.total +
                          (isChosen(manoeuvre, current) && current.tactic ? tactics[current.tactic].chance : 0),
                      )}
                    </strong>
                  </button>
                </li>
              );
            })}
            {patients.map(({ id, name }) => (
              <li key={id}>
                <button
                  className="line"
                  aria-pressed={current.kind === "tend" && current.target === id}
                  onClick={() => give({ kind: "tend", target: id })}
                >
                  <b>First aid</b> <small>{name}</small>
                </button>
              </li>
            ))}
            <li>
              <button className="line" aria-pressed={current.kind === "flee"} onClick={() => give({ kind: "flee" })}>
                <b>Flee</b> <small>you get away unless you are wounded</small>
              </button>
            </li>
            {!computer && (
              <li>
                <Opener
                  className="line"
                  aria-pressed={current.kind === "other"}
                  title="Something else"
                  dialog={<SomethingElse character={character.id} />}
                >
                  <b>Something else</b> {current.text !== undefined && <small>{current.text}</small>}
                </Opener>
              </li>
            )}
            <li>
              <button className="line" aria-pressed={current.kind === "wait"} onClick={() => give({ kind: "wait" })}>
                <b>Wait</b>
              </button>
            </li>
          </ul>
          {close && (
            <Choice
              label="Tactics"
              options={tacticOptions}
              value={current.tactic ?? "quick"}
              onChange={(tactic) => give({ ...current, tactic: tactic === "quick" ? undefined : tactic })}
            />
          )}
          {range !== undefined && (
            <Choice
              label="Distance"
              hint="When both tokens are on a map, the map measures it instead."
              options={[
                { value: "0", label: `Within ${Math.floor(range / 2)} yards` },
                { value: String(range), label: `Up to ${range} yards, −20` },
              ]}
              value={current.distance ? String(range) : "0"}
              onChange={(distance) => give({ ...current, distance: Number(distance) })}
            />
          )}
          {current.kind === "shoot" && (
            <Choice
              label="Target’s cover"
              options={covers}
              value={String(current.cover ?? 0)}
              onChange={(cover) => give({ ...current, cover: Number(cover) })}
            />
          )}
          {!declared && <small>This is what happens if you change nothing.</small>}
          {computer && <small>The round is played once everyone has a new order, or on “Fight on”.</small>}
        </>
      ) : (
        <p className="muted">{blocked}</p>
      )}
    </section>
  );
}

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
