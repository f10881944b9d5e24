import { Anvil, FlaskConical, Pause, Play, X } from "lucide-react";
import { lazy } from "react";
import type { ProjectView } from "../../view/magic.ts";
import { listed } from "../../../../src/kit/phrase.ts";
import { useOwnMagic, useTable, useTap } from "../../../../src/kit/ui/table/context.ts";
import { DialogForm, Opener } from "../../../../src/kit/ui/dialog.tsx";
import type { Hero } from "../types.ts";
import { Proposals } from "./proposals.tsx";

const Forge = lazy(() => import("./forge/forge.tsx"));
const Bench = lazy(() => import("./bench/bench.tsx"));
const Devotion = lazy(() => import("./devotion.tsx"));

/** A magic user's long work: what is under way, and the doors to the forge and the bench. */
export function Study({ character }: { character: Hero }) {
  const ownMagic = useOwnMagic();
  const { name, played, details } = character;
  const { practised, projects, god, load, baseMana } = details.sheet.magic;
  if (!ownMagic || practised.length + projects.length === 0) return null;
  const devout = god !== undefined || practised.includes("priest");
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
          <Opener title="The spell forge" wide dialog={<Forge character={character} />}>
            <Anvil /> Spell forge
          </Opener>
          <Opener title="The enchanter’s bench" wide dialog={<Bench character={character} />}>
            <FlaskConical /> Bench
          </Opener>
          <Opener
            className="quiet"
            title={`${name}’s ${devout ? "god and load" : "load"}`}
            dialog={<Devotion character={character} />}
          >
            {devout && `${god ?? "Choose a god"} · `}
            {burden > 0 ? `Load −${burden}` : "Light load"}
          </Opener>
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
