import { listed } from "../../../../src/kit/phrase.ts";
import barStyles from "../../../../src/kit/ui/bar.module.css";
import { Bar } from "../../../../src/kit/ui/bar.tsx";
import { classes } from "../../../../src/kit/ui/classes.ts";
import { Confirmation } from "../../../../src/kit/ui/confirm.tsx";
import { ActionButton } from "../../../../src/kit/ui/table/action-button.tsx";
import { type Acting, useActing } from "../../../../src/kit/ui/table/actions.ts";
import { type AtTable, useTable } from "../../../../src/kit/ui/table/context.ts";
import type { CharacterView } from "../../../../src/kit/view.ts";
import type { ProjectView } from "../../view.ts";
import { FinishRitual } from "../play/rituals.tsx";
import { anaamsOf, type CasterAtTable, useNames, useWhen } from "../table.ts";
import styles from "./project.module.css";

const isReady = ({ view }: AtTable, { helping, readyAt }: ProjectView) =>
  helping !== undefined && readyAt !== undefined && readyAt <= view.campaign.now.time;

export function projectActions(table: AtTable, who: CasterAtTable, project: ProjectView) {
  const { id, played } = who.character;
  const { name } = project.ritual;
  const abandon = () => table.send({ type: "anaams.abandon-ritual", character: id });
  return {
    finish: played &&
      isReady(table, project) && { name: `Cast ${name}`, dialog: <FinishRitual {...who} project={project} /> },
    abandon: played && {
      name: `Abandon ${name}`,
      title: `Abandon ${name}?`,
      dialog: (
        <Confirmation warning="All the manna that is stored for it is lost." submit="Abandon it" onConfirm={abandon} />
      ),
    },
  };
}

/** The complex spell under way. */
export function Project({ character, caster, project }: CasterAtTable & { project: ProjectView }) {
  const table = useTable();
  const { finish, abandon } = projectActions(table, { character, caster }, project);
  const [when, nameOf] = [useWhen(), useNames()];
  const { ritual, vessel, helpers, helping, stored, readyAt } = project;
  function outlook() {
    if (helping === undefined) return `It waits until ${character.name} is back at the work.`;
    if (readyAt === undefined) return "This land will never give it all that it needs.";
    return isReady(table, project) ? "It is ready." : `Ready ${when(readyAt)}.`;
  }
  return (
    <section className={classes("stack tight", styles.project)} aria-label={ritual.name}>
      <div>
        <h3>{ritual.name}</h3>
        <p>{outlook()}</p>
        <small>
          {vessel !== "" && `Vessel: ${vessel}. `}
          {helpers.length > 0 && `Helped by ${listed(helpers.map(nameOf))}.`}
        </small>
      </div>
      <div className={classes("small", barStyles.meters)}>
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
          <ActionButton className="primary" action={finish} />
          <ActionButton className="quiet" action={abandon}>
            Abandon
          </ActionButton>
        </div>
      )}
    </section>
  );
}

/** Others' complex spells, which anyone at hand can help with. */
export function helpActions(table: Acting, { id, played, down, scene, side }: CharacterView) {
  const { view, tap, send } = table;
  const works = Object.entries(anaamsOf(table).casters).flatMap(([caster, { project }]) => {
    const mage = view.characters[caster];
    return mage && project ? [{ mage, ritual: project.ritual.name, helps: project.helpers.includes(id) }] : [];
  });
  const own = works.filter(({ helps }) => helps);
  const atHand = works.filter(({ mage }) => played && !down && mage.scene === scene && mage.side === side);
  return (own.length > 0 ? own : atHand).map(({ mage, ritual, helps }) => {
    const command = { type: "anaams.help-ritual", character: id, caster: mage.id, helping: !helps } as const;
    const warning = "A helper gives all their manna of its schools, now and as it returns, and shares a failure.";
    const action = helps
      ? played && { name: `Stop helping with ${ritual}`, id: mage.id, run: () => tap(command) }
      : {
          name: `Help with ${ritual}`,
          id: mage.id,
          title: `Help with ${ritual}?`,
          dialog: <Confirmation warning={warning} submit="Help" onConfirm={() => send(command)} />,
        };
    return { mage, ritual, helps, action };
  });
}

export function Helping({ character }: { character: CharacterView }) {
  return helpActions(useActing(), character).map(({ mage, ritual, helps, action }) => (
    <div key={mage.id} className="spread small">
      <p>{helps ? `Helping ${mage.name} with ${ritual}.` : `${mage.name} is at work on ${ritual}.`}</p>
      <ActionButton action={action}>{helps ? "Leave" : "Help"}</ActionButton>
    </div>
  ));
}
