import type { CharacterView } from "../../../../src/kit/view.ts";
import type { ProjectView } from "../../view.ts";
import { listed } from "../../../../src/kit/phrase.ts";
import { ConfirmCommand } from "../../../../src/kit/ui/table/confirm-command.tsx";
import { useTable, useTap } from "../../../../src/kit/ui/table/context.ts";
import { Bar } from "../../../../src/kit/ui/bar.tsx";
import { Opener } from "../../../../src/kit/ui/dialog.tsx";
import { FinishRitual } from "../play/rituals.tsx";
import { useAnaams, useNames, useWhen, type CasterAtTable } from "../table.ts";

/** The complex spell under way. */
export function Project({ character, caster, project }: CasterAtTable & { project: ProjectView }) {
  const { time } = useTable().view.campaign.now;
  const [when, nameOf] = [useWhen(), useNames()];
  const { ritual, vessel, helpers, helping, stored, readyAt } = project;
  const ready = helping !== undefined && readyAt !== undefined && readyAt <= time;
  function outlook() {
    if (helping === undefined) return `It waits until ${character.name} is back at the work.`;
    if (readyAt === undefined) return "This land will never give it all that it needs.";
    return ready ? "It is ready." : `Ready ${when(readyAt)}.`;
  }
  return (
    <section className="project stack tight" aria-label={ritual.name}>
      <div>
        <h3>{ritual.name}</h3>
        <p>{outlook()}</p>
        <small>
          {vessel !== "" && `Vessel: ${vessel}. `}
          {helpers.length > 0 && `Helped by ${listed(helpers.map(nameOf))}.`}
        </small>
      </div>
      <div className="meters small">
        {ritual.schools.map(({ school, nells }, index) => (
          <div key={index}>
            <span className="spread">
              {school}{" "}
              <b>
                {stored[index]} / {nells}
              </b>
            </span>
            <Bar meter={{ key: school, name: school, kind: "mana", value: stored[index] ?? 0, full: nells }} />
          </div>
        ))}
      </div>
      {character.played && (
        <div className="row">
          {ready && (
            <Opener
              className="primary"
              title={`Cast ${ritual.name}`}
              dialog={<FinishRitual character={character} caster={caster} project={project} />}
            />
          )}
          <ConfirmCommand
            className="quiet"
            title={`Abandon ${ritual.name}?`}
            warning="All the manna that is stored for it is lost."
            submit="Abandon it"
            sends={{ type: "anaams.abandon-ritual", character: character.id }}
          >
            Abandon
          </ConfirmCommand>
        </div>
      )}
    </section>
  );
}

/** Others' complex spells, which anyone at hand can help with. */
export function Helping({ character: { id, played, down, scene, side } }: { character: CharacterView }) {
  const { view } = useTable();
  const tap = useTap();
  const works = Object.entries(useAnaams().casters).flatMap(([caster, { project }]) => {
    const mage = view.characters[caster];
    return mage && project ? [{ mage, ritual: project.ritual.name, helps: project.helpers.includes(id) }] : [];
  });
  const own = works.filter(({ helps }) => helps);
  const offered = works.filter(({ mage }) => played && !down && mage.scene === scene && mage.side === side);
  return (own.length > 0 ? own : offered).map(({ mage, ritual, helps }) => {
    const command = { type: "anaams.help-ritual", character: id, caster: mage.id, helping: !helps } as const;
    return (
      <div key={mage.id} className="spread small">
        <p>{helps ? `Helping ${mage.name} with ${ritual}.` : `${mage.name} is at work on ${ritual}.`}</p>
        {played && helps && <button onClick={() => tap(command)}>Leave</button>}
        {!helps && (
          <ConfirmCommand
            title={`Help with ${ritual}?`}
            warning="A helper gives all their manna of its schools, now and as it returns, and shares a failure."
            submit="Help"
            sends={command}
          >
            Help
          </ConfirmCommand>
        )}
      </div>
    );
  });
}
