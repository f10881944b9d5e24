import { Anvil, FlaskConical, Pause, Play, X } from "lucide-react";
import { lazy } from "react";
import { listed } from "../../../../src/kit/phrase.ts";
import { DialogForm, Opener } from "../../../../src/kit/ui/dialog.tsx";
import { ActionButton } from "../../../../src/kit/ui/table/action-button.tsx";
import { type AtTable, hasOwnMagic, useTable, useTap } from "../../../../src/kit/ui/table/context.ts";
import type { ProjectView } from "../../view/magic.ts";
import type { Hero } from "../types.ts";
import { Proposals } from "./proposals.tsx";

const Forge = lazy(() => import("./forge/forge.tsx"));
const Bench = lazy(() => import("./bench/bench.tsx"));
const Devotion = lazy(() => import("./devotion.tsx"));

const studies = (table: AtTable, { details: { sheet } }: Hero) =>
  hasOwnMagic(table) && sheet.magic.practised.length + sheet.magic.projects.length > 0;

const isDevout = ({ details: { sheet } }: Hero) =>
  sheet.magic.god !== undefined || sheet.magic.practised.includes("priest");

export function studyActions(table: AtTable, character: Hero) {
  const able = character.played && studies(table, character);
  const devout = isDevout(character);
  return {
    forge: able && {
      name: "Spell forge",
      title: "The spell forge",
      wide: true,
      dialog: <Forge character={character} />,
    },
    bench: able && {
      name: "Bench",
      title: "The enchanter’s bench",
      wide: true,
      dialog: <Bench character={character} />,
    },
    devotion: able && {
      name: devout ? "God and load" : "Load",
      title: `${character.name}’s ${devout ? "god and load" : "load"}`,
      dialog: <Devotion character={character} />,
    },
  };
}

/** A magic user's long work: what is under way, and the doors to the forge and the bench. */
export function Study({ character }: { character: Hero }) {
  const table = useTable();
  const { forge, bench, devotion } = studyActions(table, character);
  const { played, details } = character;
  const { projects, god, load, baseMana } = details.sheet.magic;
  if (!studies(table, character)) return null;
  const burden = load.bulk + load.weight;
  return (
    <div className="only-sheet stack tight">
      <h3 className="label">Study</h3>
      {baseMana.length > 0 && (
        <p className="muted small">
          Base mana {listed(baseMana.map(({ magic, base }) => `${base} as a ${magic}`))}, ×{" "}
          {details.sheet.abilities.power / 10} for Power.
        </p>
      )}
      {projects.length > 0 && (
        <ul className="lines" aria-label="Under way">
          {projects.map((project) => (
            <Project key={project.id} character={character} project={project} />
          ))}
        </ul>
      )}
      <Proposals character={character} />
      {played && (
        <div className="row tight">
          <ActionButton action={forge}>
            <Anvil /> Spell forge
          </ActionButton>
          <ActionButton action={bench}>
            <FlaskConical /> Bench
          </ActionButton>
          <ActionButton className="quiet" action={devotion}>
            {isDevout(character) && `${god ?? "Choose a god"} · `}
            {burden > 0 ? `Load −${burden}` : "Light load"}
          </ActionButton>
        </div>
      )}
    </div>
  );
}

function Project({ character: { id: character, played }, project }: { character: Hero; project: ProjectView }) {
  const { send } = useTable();
  const tap = useTap();
  const { id, title, days, of, active, queued, uncontrolled } = project;
  const change = (to: "pause" | "resume" | "abandon") =>
    ({ type: "roa.change-project", character, project: id, change: to }) as const;
  const abandon = (
    <DialogForm submit="Abandon it" onSubmit={() => send(change("abandon"))}>
      <p>
        Research starts again from nothing, and an item must be disenchanted before it takes more magic. A book keeps
        your place.
      </p>
    </DialogForm>
  );
  return (
    <li className="line">
      <span className="grow">
        <b>{title}</b>
        <small className="block">
          Day {days}
          {of !== undefined && ` of ${of}`}
          {!active && (queued ? ", waiting its turn" : ", paused")}
          {uncontrolled && ". To go on is uncontrolled magic."}
        </small>
        {of !== undefined && <span className="progress" style={{ width: `${(100 * days) / of}%` }} />}
      </span>
      {played && (
        <>
          <button
            className="icon"
            aria-label={`${active ? "Pause" : "Resume"}: ${title}`}
            onClick={() => tap(change(active ? "pause" : "resume"))}
          >
            {active ? <Pause /> : <Play />}
          </button>
          <Opener className="icon" title={`Abandon “${title}”?`} aria-label={`Abandon: ${title}`} dialog={abandon}>
            <X />
          </Opener>
        </>
      )}
    </li>
  );
}
