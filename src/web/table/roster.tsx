import { Eye, EyeOff, MapIcon, MapPin, Plus } from "lucide-react";
import { useLocation } from "wouter";
import type { Side } from "../../kit/character.ts";
import { Bar } from "../../kit/ui/bar.tsx";
import { classes } from "../../kit/ui/classes.ts";
import { Prose } from "../../kit/ui/prose.tsx";
import { ActionButton } from "../../kit/ui/table/action-button.tsx";
import { useActing } from "../../kit/ui/table/actions.ts";
import { useTable, useTap } from "../../kit/ui/table/context.ts";
import { Face } from "../../kit/ui/table/face.tsx";
import placeStyles from "../../kit/ui/table/place.module.css";
import type { CharacterView } from "../../kit/view.ts";
import { Hosting } from "../adventure/play/hosting.tsx";
import { ForecastToggle } from "../forecast/toggle.tsx";
import { SceneLighting } from "../scenes/lighting.tsx";
import paneStyles from "./pane.module.css";
import { lookAt, otherScenes, rosterActions } from "./roster-actions.tsx";
import styles from "./roster.module.css";

/** Who is in the scene. */
export function Roster() {
  const table = useActing();
  const { storyteller, scene, characters, party, screens, magic } = table;
  const { scenes, map, bringParty, share, addToParty, bringFoes } = rosterActions(table);
  const on = (wanted: Side) => characters.filter(({ side }) => side === wanted);
  return (
    <section className={classes(styles.roster, paneStyles.pane)} data-part="scene" aria-label="Scene" tabIndex={-1}>
      <div className="section-head">
        <h2 className={styles.sceneName}>{scene.name}</h2>
        <ActionButton className="quiet" action={scenes}>
          <MapPin /> Scenes
        </ActionButton>
      </div>
      <div className={styles.sceneTools}>
        {map && (
          <ActionButton className="quiet" action={map}>
            <MapIcon /> {map.name}
          </ActionButton>
        )}
        {screens.Place && <screens.Place />}
        <SceneLighting />
      </div>
      {magic && <magic.Place />}
      {scene.prepared && (
        <div className="box stack tight small" data-secret>
          <p>
            <EyeOff /> The players know nothing of this scene, or of what you do in it.
          </p>
          <ActionButton action={bringParty} />
        </div>
      )}
      {storyteller && scene.apart && (
        <div className="box stack tight small">
          <p>The party is split, and only those who are here read this scene.</p>
          <ActionButton action={share} />
        </div>
      )}
      {scene.text !== undefined && scene.text !== "" && (
        <details className={classes("small", placeStyles.place)}>
          <summary>The place</summary>
          <Prose text={scene.text} />
        </details>
      )}

      <div className="section-head">
        <h3 className="label">Party</h3>
        <ActionButton className="quiet" labelled action={addToParty}>
          <Plus /> Add
        </ActionButton>
      </div>
      {party.length === 0 && <p className="muted small">Nobody yet. Each player chooses a character after joining.</p>}
      <Members characters={on("party")} label="Party" />

      {(storyteller || on("foe").length > 0) && (
        <div className="section-head">
          <h3 className="label">Foes</h3>
          <ActionButton className="quiet" labelled action={bringFoes}>
            <Plus /> Bring in
          </ActionButton>
        </div>
      )}
      <Members characters={on("foe")} label="Foes" />
      <ForecastToggle />
      {on("bystander").length > 0 && <h3 className="label section-head">Bystanders</h3>}
      <Members characters={on("bystander")} label="Bystanders" />
      {screens.InScene && <screens.InScene />}

      {otherScenes(table).map((other) => {
        const { id, name } = other;
        const there = party.filter((each) => each.scene === id);
        return (
          <div key={id}>
            <div className="section-head">
              <h3 className="label">Meanwhile: {name}</h3>
              <ActionButton className="quiet" labelled action={lookAt(table, other)}>
                <Eye /> Look
              </ActionButton>
            </div>
            <Members characters={there} label={`Party in ${name}`} />
          </div>
        );
      })}
      <Hosting />
    </section>
  );
}

const Members = ({ characters, label }: { characters: readonly CharacterView[]; label: string }) =>
  characters.length > 0 && (
    <ul aria-label={label}>
      {characters.map((character) => (
        <Member key={character.id} character={character} />
      ))}
    </ul>
  );

function Member({ character }: { character: CharacterView }) {
  const { view, selected, select, screens } = useTable();
  const [location, navigate] = useLocation();
  const tap = useTap();
  const { id, name, side, hidden, down, status, conditions, details } = character;
  const health = details?.meters[0];
  const away = view.seats[character.player ?? ""]?.away;
  const marks = [
    ...(character.follower ? ["Follower"] : []),
    ...(away ? ["Player away"] : []),
    ...(character.unnoticed ? [view.map.tokens?.[id] ? "Unnoticed" : "Not on the map"] : []),
    ...(character.light?.burning ? [character.light.name] : []),
    ...conditions.map((condition) => condition.name),
  ];

  function open() {
    select(id);
    if (location === "/scene") navigate("/act");
  }
  return (
    <li className={styles.member} data-down={down} data-hidden={hidden}>
      <button aria-current={selected?.id === id} onClick={open}>
        <Face of={id} name={name} grey={side !== "party"} />
        <span className="grow">
          <span className="spread">
            <b title={name}>
              {hidden && <EyeOff role="img" aria-label="Hidden:" />} {name}
            </b>
            <small>{health && !down ? `${health.value} / ${health.full}` : status}</small>
          </span>
          {health && <Bar meter={health} />}
          {marks.length > 0 && <small className="marks">{marks.join(" · ")}</small>}
          {screens.Doing && <screens.Doing character={character} />}
        </span>
      </button>
      {hidden && (
        <button
          className="icon"
          aria-label={`Reveal ${name}`}
          title="Reveal"
          onClick={() => tap({ type: "set-hidden", character: id, hidden: false })}
        >
          <Eye />
        </button>
      )}
    </li>
  );
}
