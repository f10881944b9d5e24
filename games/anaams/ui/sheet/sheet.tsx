import { ChevronRight } from "lucide-react";
import { lazy } from "react";
import { useTable } from "../../../../src/kit/ui/table/context.ts";
import { Opener } from "../../../../src/kit/ui/dialog.tsx";
import type { Opened } from "../../../../src/kit/ui/screens.ts";
import { BeginRitual } from "../play/rituals.tsx";
import { Steal } from "../play/steal.tsx";
import { useAnaams, useOptions, useWhyNot, type CasterAtTable } from "../table.ts";
import { mannaText } from "../words.ts";
import { Become } from "./become.tsx";
import { Branch } from "./branch.tsx";
import { Items } from "./items.tsx";
import { Priest } from "./priest.tsx";
import { BeginStudy, Studying } from "./study.tsx";

const Advancement = lazy(() => import("../storyteller/advancement.tsx"));

export function Sheet({ character }: { character: Opened }) {
  const { storyteller } = useTable();
  const { playersPresets } = useOptions();
  const caster = useAnaams().casters[character.id];
  const whyNot = useWhyNot(character);
  const { name, played, dead } = character;
  if (!caster && (!played || dead)) return null;
  const practises = caster !== undefined && (caster.pools.length > 0 || caster.priesthood !== undefined);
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
          {!practises && !dead && (storyteller || playersPresets.length > 0) && (
            <Opener title={`${name} takes up magic`} dialog={<Become character={character.id} />}>
              Become a mage or priest
            </Opener>
          )}
          {storyteller && (
            <Opener title={`Advance ${name}`} dialog={<Advancement character={character} />}>
              Advancement
            </Opener>
          )}
          {!caster?.study && !dead && (
            <Opener className="quiet" title={`${name} studies magic`} dialog={<BeginStudy character={character.id} />}>
              Study magic
            </Opener>
          )}
          {practises && whyNot === undefined && (
            <Opener className="quiet" title="Steal life" dialog={<Steal character={character} caster={caster} />} />
          )}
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
            <Opener
              className="line"
              title={ritual.name}
              dialog={<BeginRitual character={character} caster={caster} ritual={ritual} />}
            >
              <span className="grow">
                <b>{ritual.name}</b> <small className="block">{mannaText(ritual)}</small>
              </span>
              <ChevronRight />
            </Opener>
          </li>
        ))}
      </ul>
    </div>
  );
