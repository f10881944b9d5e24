import { useState } from "react";
import type { Point } from "../../../../src/kit/maps/plan.ts";
import { DialogForm } from "../../../../src/kit/ui/dialog.tsx";
import { optionsFrom, Picks } from "../../../../src/kit/ui/fields.tsx";
import type { Acting, Action } from "../../../../src/kit/ui/table/actions.ts";
import type { AnyCommand } from "../../../../src/kit/ui/table/commands.ts";
import { type AtTable, useTable } from "../../../../src/kit/ui/table/context.ts";
import { areEnemies } from "../../../../src/kit/ui/table/target.tsx";
import { yardsIn } from "../../rules/yards.ts";
import type { PowerKnown } from "../../view/powers.ts";
import { type Hero, roaOf } from "../types.ts";
import { powerFigures } from "./words.ts";

type Usable = NonNullable<PowerKnown["details"]>;

/** In a fight it is the creature's order, and otherwise it is used at once. */
function commandFor(
  table: AtTable,
  { id }: Hero,
  { name: power }: Usable,
  way: { at?: Point; targets?: string[] },
): AnyCommand {
  return roaOf(table).fight
    ? { type: "roa.order", characters: [id], kind: "power", power, ...way }
    : { type: "roa.use-creature-power", character: id, power, ...way };
}

export function powerAction(table: Acting, user: Hero, power: Usable): Action {
  const { name, area, whyNot } = power;
  const disabled = whyNot !== undefined;
  if (!area || !table.view.map.tokens?.[user.id])
    return { name, disabled, dialog: <Targets user={user} power={power} /> };
  const command = (at: Point) => commandFor(table, user, power, { at });
  return {
    name,
    disabled,
    run: () =>
      table.aim({
        name,
        text: powerFigures(power),
        submit: `Use ${name}`,
        from: user.id,
        shape: area.shape,
        length: yardsIn(area.feet),
        command,
      }),
  };
}

function Targets({ user, power }: { user: Hero; power: Usable }) {
  const table = useTable();
  const others = table.characters.filter(({ id, hidden, dead }) => id !== user.id && !hidden && !dead);
  const [chosen, setChosen] = useState<readonly string[]>(
    others
      .filter((each) => !each.down && areEnemies(user, each))
      .slice(0, 1)
      .map(({ id }) => id),
  );
  return (
    <DialogForm submit="Use it" onSubmit={() => table.send(commandFor(table, user, power, { targets: [...chosen] }))}>
      <p>
        {power.text}
        <small className="block">{powerFigures(power)}</small>
      </p>
      <Picks label="On whom" options={optionsFrom(others)} value={chosen} onChange={setChosen} />
    </DialogForm>
  );
}
