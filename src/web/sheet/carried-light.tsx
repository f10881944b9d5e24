import { Flame } from "lucide-react";
import { lightIn, usualLight } from "../../kit/maps/light.ts";
import { MINUTE, spanText } from "../../kit/time.ts";
import type { Opened } from "../../kit/ui/screens.ts";
import { ActionButton } from "../../kit/ui/table/action-button.tsx";
import { type Acting, type Action, useActing } from "../../kit/ui/table/actions.ts";

/** Lighting up is offered where it is dark, and putting out wherever something burns. */
export function lightActions(
  { view, scene, tap }: Acting,
  { id: character, played, light, details }: Opened,
): Action[] {
  if (!played) return [];
  const what = light?.name.toLowerCase() ?? "";
  if (light?.burning) return [{ name: `Put out the ${what}`, run: () => tap({ type: "put-out-light", character }) }];
  if (lightIn(scene.lighting, view.campaign.now.time) === "bright") return [];
  const things = details.belongings.filter(
    ({ name, quantity }) => quantity > 0 && name !== light?.name && usualLight(name, 1),
  );
  return [
    ...(light ? [{ name: `Light the ${what} again`, run: () => tap({ type: "light-up", character }) }] : []),
    ...things.map(({ id: belonging, name }) => ({
      name: `Light a ${name.toLowerCase()}`,
      run: () => tap({ type: "light-up", character, belonging }),
    })),
  ];
}

export function CarriedLight({ character }: { character: Opened }) {
  const table = useActing();
  const [actions, { light }] = [lightActions(table, character), character];
  const minutes =
    light?.until === undefined ? undefined : Math.ceil((light.until - table.view.campaign.now.time) / MINUTE);
  if (actions.length === 0 && minutes === undefined) return null;
  return (
    <div className="row tight">
      {minutes !== undefined && (
        <small>
          <Flame /> {light?.name}: {spanText(minutes * MINUTE)} left
        </small>
      )}
      {actions.map((action) => (
        <ActionButton key={action.name} className="chip" action={action} />
      ))}
    </div>
  );
}
