import { ChevronsUpDown, Eye, EyeOff, MapIcon, Plus, TableProperties } from "lucide-react";
import { useState } from "react";
import type { Side } from "../../kit/character.ts";
import { classes } from "../../kit/ui/classes.ts";
import { Prose } from "../../kit/ui/prose.tsx";
import { ActionButton } from "../../kit/ui/table/action-button.tsx";
import { useActing } from "../../kit/ui/table/actions.ts";
import placeStyles from "../../kit/ui/table/place.module.css";
import { waitingInRooms } from "../../kit/ui/table/waiting-in-rooms.ts";
import { roomsSeen } from "../adventure/keyed/keys.ts";
import { Hosting } from "../adventure/play/hosting.tsx";
import { ForecastToggle } from "../forecast/toggle.tsx";
import { SceneLighting } from "../scenes/lighting.tsx";
import { Members } from "./members.tsx";
import paneStyles from "./pane.module.css";
import { lookAt, otherScenes, rosterActions } from "./roster-actions.tsx";
import styles from "./roster.module.css";

/** Who is in the scene. */
export function Roster() {
  const table = useActing();
  const { storyteller, scene, characters, party, screens, magic } = table;
  const { scenes, map, tables, bringParty, share, addToParty, bringFoes } = rosterActions(table);
  const waiting = waitingInRooms(table);
  const on = (wanted: Side) => characters.filter(({ id, side }) => side === wanted && !waiting.has(id));
  const unseen = characters.filter(({ id }) => waiting.has(id));
  const [showsUnseen, showUnseen] = useState(false);
  const seen = roomsSeen(table, scene.id);
  return (
    <section className={classes(styles.roster, paneStyles.pane)} data-part="scene" aria-label="Scene" tabIndex={-1}>
      <div className="spread">
        <h2 className={styles.sceneName}>{scene.name}</h2>
        <ActionButton className={classes("icon", styles.scenes)} labelled action={scenes}>
          <ChevronsUpDown />
        </ActionButton>
      </div>
      {seen !== undefined && <small className="block">{seen}</small>}
      <div className={styles.sceneTools}>
        {map && (
          <ActionButton className="quiet" action={map}>
            <MapIcon /> {map.name}
          </ActionButton>
        )}
        <ActionButton className="quiet" action={tables}>
          <TableProperties /> Tables
        </ActionButton>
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
      {unseen.length > 0 && (
        <button className="quiet secret-part" aria-expanded={showsUnseen} onClick={() => showUnseen(!showsUnseen)}>
          <EyeOff /> {unseen.length} waiting in the rooms
        </button>
      )}
      {showsUnseen && <Members characters={unseen} label="Waiting in the rooms" />}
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
