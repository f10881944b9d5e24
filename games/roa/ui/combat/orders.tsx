import { Choice } from "../../../../src/kit/ui/fields.tsx";
import { signed } from "../../../../src/kit/ui/numbers.ts";
import { ActionButton } from "../../../../src/kit/ui/table/action-button.tsx";
import { useActing } from "../../../../src/kit/ui/table/actions.ts";
import { useTable } from "../../../../src/kit/ui/table/context.ts";
import { useComputer } from "../../../../src/kit/ui/table/use-computer.ts";
import { isAttack } from "../../combat/order.ts";
import { tacticNames, tactics } from "../../rules/tactics.ts";
import type { FightView } from "../../view/fight.ts";
import type { Hero } from "../types.ts";
import { describeOrder } from "./describe-order.ts";
import { ordersFor } from "./order-actions.tsx";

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

/** What a character will do this round. Each tap takes effect at once, and can be changed until the round is rolled. */
export function Orders({ character, fight }: { character: Hero; fight: FightView }) {
  const computer = useComputer();
  const { view } = useTable();
  const { outlook, stances, adjust, current, declared, castsIn, blocked, range, give, targets, rows } = ordersFor(
    useActing(),
    character,
    fight,
  );
  const close = current.kind === "melee" || current.kind === "all-out";

  return (
    <section className="only-act stack tight" aria-label="This round">
      <h3 className="label">Round {fight.round}</h3>
      {blocked === undefined ? (
        <>
          {castsIn !== undefined && !declared && (
            <p className="callout" data-warn>
              {outlook.readied === undefined
                ? `${current.spell ?? ""} is cast forth in round ${castsIn}. Any new order breaks it off.`
                : `${outlook.readied} is held ready from round ${castsIn}. Cast it to let it go. Any other order wastes it.`}
            </p>
          )}
          {isAttack(current) && (
            <div className="row tight" role="group" aria-label="Target">
              {targets.map(({ enemy: { id, name, down }, chosen, action }) => (
                <ActionButton key={id} className="chip" aria-pressed={chosen} action={action}>
                  {name} {down && "(down)"}
                </ActionButton>
              ))}
            </div>
          )}
          {(outlook.outOfReach ?? outlook.situation?.length) ? (
            <small role="status">
              {outlook.outOfReach
                ? `${character.name} ${describeOrder(character.id, current, view, outlook)}, and strikes no blow this round.`
                : outlook.situation?.map(({ label, value }) => `${label} ${signed(value)}`).join(" · ")}
            </small>
          ) : null}
          <ul className="choices">
            {rows.map(({ note, chance, chosen, action }) => {
              const words = (
                <>
                  <b>{action.name}</b> {note !== undefined && <small>{note}</small>}
                </>
              );
              return (
                <li key={`${action.name}/${action.id ?? ""}`}>
                  <ActionButton className="line" aria-pressed={chosen} action={action}>
                    <span className="grow">{words}</span>
                    {chance !== undefined && <strong>{chance}</strong>}
                  </ActionButton>
                </li>
              );
            })}
          </ul>
          {(stances.length > 0 || adjust) && (
            <div className="row tight">
              {stances.map(({ chosen, action }) => (
                <ActionButton key={action.name} className="chip" aria-pressed={chosen} action={action} />
              ))}
              <ActionButton className="chip" aria-pressed={outlook.adjustment !== undefined} action={adjust} />
            </div>
          )}
          {close && (
            <Choice
              label="Tactics"
              options={tacticOptions}
              value={current.tactic ?? "quick"}
              onChange={(tactic) => give({ ...current, tactic: tactic === "quick" ? undefined : tactic })}
            />
          )}
          {range !== undefined && !view.map.tokens?.[character.id] && !fight.yards && (
            <Choice
              label="Distance"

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
