import { EyeOff, Plus, X } from "lucide-react";
import { lazy } from "react";
import { capitalise, listed } from "../../../../src/kit/phrase.ts";
import { Emblem } from "../../../../src/kit/ui/pictures/emblem.tsx";
import { ActionButton } from "../../../../src/kit/ui/table/action-button.tsx";
import { type Action, useActing } from "../../../../src/kit/ui/table/actions.ts";
import type { AtTable } from "../../../../src/kit/ui/table/context.ts";
import type { CharacterView } from "../../../../src/kit/view.ts";
import { type Hero, roaOf, useRoa } from "../types.ts";
import { powerAction } from "./action.tsx";
import { buildFigures, powerFigures } from "./words.ts";

const AddPower = lazy(() => import("./add.tsx"));

export const addPower = ({ storyteller }: AtTable, character: Hero): Action | false =>
  storyteller && {
    name: "Add a power",
    title: `${character.name}’s nature`,
    wide: true,
    dialog: <AddPower character={character} />,
  };

/** What a creature is like, and what it can do, for those who may read its sheet. */
export function CreaturePowers({ character }: { character: Hero }) {
  const table = useActing();
  const { fight, powers } = roaOf(table);
  const own = powers[character.id]?.flatMap(({ details }) => details ?? []) ?? [];
  const build = buildFigures(character.details.sheet.build ?? {});
  if (own.length + build.length === 0 && (!table.storyteller || character.side === "party")) return null;
  const remove = (power: string) =>
    table.tap({ type: "roa.set-creature-power", character: character.id, power, on: false });
  return (
    <div>
      <div className="section-head">
        <h3 className="label">Powers</h3>
        <ActionButton className="quiet" labelled action={addPower(table, character)}>
          <Plus /> Add
        </ActionButton>
      </div>
      {build.length > 0 && <p className="muted small">{capitalise(build.join(" · "))}</p>}
      <ul className="lines" aria-label="Powers">
        {own.map((power) => (
          <li key={power.name} className="row nowrap tight">
            <Emblem kind="spell" name={power.name} />
            <span className="grow">
              <b>
                {!power.met && character.side !== "party" && <EyeOff role="img" aria-label="Not met yet:" />}{" "}
                {power.name}
              </b>
              <small className="block">{powerFigures(power)}</small>
            </span>
            {!fight && character.played && ["action", "gaze", "aura"].includes(power.trigger) && (
              <ActionButton className="quiet" labelled action={powerAction(table, character, power)}>
                Use
              </ActionButton>
            )}
            {table.storyteller && (
              <button className="icon" aria-label={`Remove ${power.name}`} onClick={() => remove(power.name)}>
                <X />
              </button>
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}

/** For a player who is looking at a foe. */
export function PowersMet({ character }: { character: CharacterView }) {
  const met = useRoa().powers[character.id];
  if (!met || character.details) return null;
  return (
    <p>
      <span className="label">Seen at work</span> {listed(met.map(({ name }) => name))}
    </p>
  );
}
