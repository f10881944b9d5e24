import { Eye, EyeOff, MapPin, Plus } from "lucide-react";
import { lazy } from "react";
import { useLocation } from "wouter";
import type { CharacterView } from "../../campaign/view/types.ts";
import { Avatar } from "../ui/avatar.tsx";
import { Bar } from "../ui/bar.tsx";
import { Opener } from "../ui/dialog.tsx";
import { useTable, useTap } from "./context.ts";

const OpenScene = lazy(() => import("../tools/open-scene.tsx"));

/** Who is in the scene. */
export function Roster() {
  const { view, storyteller, characters, screens } = useTable();
  const party = characters.filter(({ side }) => side === "party");
  const foes = characters.filter(({ side }) => side === "foe");
  return (
    <section className="roster pane" aria-label="Scene">
      <div className="section-head">
        <h2 className="scene-name">{view.campaign.scene.name}</h2>
        {storyteller && (
          <Opener className="quiet" title="Change scene" dialog={<OpenScene />}>
            <MapPin /> Change scene
          </Opener>
        )}
      </div>

      <div className="section-head">
        <h3 className="label">Party</h3>
        {storyteller && (
          <Opener
            className="quiet"
            title="Add to the party"
            aria-label="Add to the party"
            wide
            dialog={<screens.NewCharacter />}
          >
            <Plus /> Add
          </Opener>
        )}
      </div>
      {party.length === 0 && <p className="muted small">Nobody yet. Each player chooses a character after joining.</p>}
      <Members characters={party} label="Party" />

      {(storyteller || foes.length > 0) && (
        <div className="section-head">
          <h3 className="label">Foes</h3>
          {storyteller && (
            <Opener
              className="quiet"
              title="Bring in foes"
              aria-label="Bring in foes"
              wide
              dialog={<screens.BringFoes />}
            >
              <Plus /> Bring in
            </Opener>
          )}
        </div>
      )}
      <Members characters={foes} label="Foes" />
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
  const marks = [...(away ? ["Player away"] : []), ...conditions.map((condition) => condition.name)];

  function open() {
    select(id);
    if (location === "/scene") navigate("/act");
  }
  return (
    <li className="member" data-down={down} data-hidden={hidden}>
      <button aria-current={selected?.id === id} onClick={open}>
        <Avatar name={name} grey={side === "foe"} />
        <span className="grow">
          <span className="spread">
            <b>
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
