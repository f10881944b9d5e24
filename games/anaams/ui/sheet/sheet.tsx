import { ChevronRight } from "lucide-react";
import { lazy } from "react";
import { Emblem } from "../../../../src/kit/ui/pictures/emblem.tsx";
import type { Opened } from "../../../../src/kit/ui/screens.ts";
import { ActionButton } from "../../../../src/kit/ui/table/action-button.tsx";
import type { Action } from "../../../../src/kit/ui/table/actions.ts";
import { type AtTable, useTable } from "../../../../src/kit/ui/table/context.ts";
import { BeginRitual } from "../play/rituals.tsx";
import { Steal } from "../play/steal.tsx";
import { anaamsOf, type CasterAtTable, optionsAt, useAnaams, whyNotCast } from "../table.ts";
import { mannaText } from "../words.ts";
import { Become } from "./become.tsx";
import { Branch } from "./branch.tsx";
import { Items } from "./items.tsx";
import { Priest } from "./priest.tsx";
import { BeginStudy, Studying } from "./study.tsx";

const Advancement = lazy(() => import("../storyteller/advancement.tsx"));

/** Taking magic up, and going further in it. */
export function callingActions(table: AtTable, character: Opened) {
  const { storyteller } = table;
  const { id, name, played, dead } = character;
  const caster = anaamsOf(table).casters[id];
  const practises = caster !== undefined && (caster.pools.length > 0 || caster.priesthood !== undefined);
  const living = played && !dead;
  return {
    become: living &&
      !practises &&
      (storyteller || optionsAt(table).playersPresets.length > 0) && {
        name: "Become a mage or priest",
        title: `${name} takes up magic`,
        dialog: <Become character={id} />,
      },
    advance: storyteller &&
      (caster ? played : living) && {
        name: "Advancement",
        title: `Advance ${name}`,
        dialog: <Advancement character={character} />,
      },
    study: living &&
      !caster?.study && { name: "Study magic", title: `${name} studies magic`, dialog: <BeginStudy character={id} /> },
    steal: played &&
      practises &&
      whyNotCast(table, character) === undefined && {
        name: "Steal life",
        dialog: <Steal character={character} caster={caster} />,
      },
  };
}

export const ritualAction = (who: CasterAtTable, ritual: CasterAtTable["caster"]["rituals"][number]): Action => ({
  name: ritual.name,
  dialog: <BeginRitual {...who} ritual={ritual} />,
});

export function Sheet({ character }: { character: Opened }) {
  const { become, advance, study, steal } = callingActions(useTable(), character);
  const caster = useAnaams().casters[character.id];
  const { played, dead } = character;
  if (!caster && (!played || dead)) return null;
  return (
    <section className="only-sheet stack" aria-label="Anaams">
      {caster && (
        <>
          <Proficiencies character={character} caster={caster} />
          <Rituals character={character} caster={caster} />
          <Items character={character} caster={caster} />
          <Priest character={character} caster={caster} />
          <Studying character={character} caster={caster} />
        </>
      )}
      {played && (
        <div className="row tight">
          <ActionButton action={become} />
          <ActionButton action={advance} />
          <ActionButton className="quiet" action={study} />
          <ActionButton className="quiet" action={steal} />
        </div>
      )}
    </section>
  );
}

const Proficiencies = ({ caster: { proficiencies } }: CasterAtTable) =>
  proficiencies.length > 0 && (
    <div>
      <h3 className="label">Proficiencies</h3>
      <ul className="lines" aria-label="Proficiencies">
        {proficiencies.map((proficiency) => (
          <li key={proficiency.name} className="line">
            <Branch proficiency={proficiency} /> <strong>{proficiency.score}</strong>
          </li>
        ))}
      </ul>
    </div>
  );

const Rituals = ({ character, caster }: CasterAtTable) =>
  caster.rituals.length > 0 && (
    <div>
      <h3 className="label">Complex spells</h3>
      <ul className="lines" aria-label="Complex spells">
        {caster.rituals.map((ritual) => (
          <li key={ritual.name}>
            <ActionButton className="line" action={ritualAction({ character, caster }, ritual)}>
              <Emblem kind="spell" name={ritual.name} />
              <span className="grow">
                <b>{ritual.name}</b> <small className="block">{mannaText(ritual)}</small>
              </span>
              <ChevronRight />
            </ActionButton>
          </li>
        ))}
      </ul>
    </div>
  );
