import { BookOpenText, Eye, Footprints, MapPinPlus, Pen } from "lucide-react";
import { useEffect, useEffectEvent, useState } from "react";
import { type Hex, terrains } from "../../../kit/realm/hexes.ts";
import type { SpotView } from "../../../kit/realm/view.ts";
import { Opener } from "../../../kit/ui/dialog.tsx";
import { Choice, optionsCapitalised } from "../../../kit/ui/fields.tsx";
import { ConfirmCommand } from "../../../kit/ui/table/confirm-command.tsx";
import { useTable, useTap } from "../../../kit/ui/table/context.ts";
import { useTurning } from "../../adventure/use-shelf.ts";
import { nameAt, spotAt } from "../journey.ts";
import { useRealm } from "../use-realm.ts";
import { EditPerson, EditPlace, PutHere } from "./edits.tsx";

const grounds = optionsCapitalised(terrains);

/** A site has no booklet until it is first read. */
function Read({ spot: { id, secrets } }: { spot: SpotView }) {
  const [tap, turn] = [useTap(), useTurning()];
  const [isWanted, want] = useState(false);
  const open = useEffectEvent((booklet: string) => turn(booklet, ""));
  const booklet = secrets?.booklet;
  useEffect(() => {
    if (isWanted && booklet !== undefined) open(booklet);
  }, [isWanted, booklet]);
  return (
    <button
      onClick={() => (booklet === undefined ? tap({ type: "write-site", spot: id }, () => want(true)) : want(true))}
    >
      <BookOpenText /> Read it
    </button>
  );
}

function PlaceTools({ spot }: { spot: SpotView }) {
  const { id, name, secrets: { isSite, booklet } = {} } = spot;
  return (
    <>
      <Opener title={`Edit ${name}`} dialog={<EditPlace spot={spot} />}>
        <Pen /> Edit
      </Opener>
      {(isSite === true || booklet !== undefined) && <Read spot={spot} />}
      {isSite && (
        <ConfirmCommand
          title={`Reroll ${name}?`}
          warning="It gets new rooms, a new history and new holders. Anything that you wrote in its booklet is lost."
          submit="Reroll it"
          sends={{ type: "write-site", spot: id, reroll: true }}
        >
          Reroll
        </ConfirmCommand>
      )}
      {!isSite && booklet !== undefined && (
        <ConfirmCommand
          title={`Take ${name} off the map?`}
          warning="Its booklet is kept."
          submit="Take it off"
          sends={{ type: "place-in-realm", booklet, hex: null }}
        >
          Take off the map
        </ConfirmCommand>
      )}
    </>
  );
}

/** All there is to know of a hex, and the ways to change it. */
export function Secrets({ hex }: { hex: Hex }) {
  const { party: heroes } = useTable();
  const realm = useRealm();
  const tap = useTap();
  const [spot, ground] = [spotAt(realm, hex), realm.land.hexes[hex]];
  if (!ground) return <p className="muted">That is beyond the county.</p>;
  const { notes = [], people = [] } = spot?.secrets ?? {};
  return (
    <>
      <h3>{nameAt(realm, hex)}</h3>
      {notes.map((note) => (
        <p key={note} className="small">
          {note}
        </p>
      ))}
      <div className="row tight">
        {(ground.unknown === true || (spot && spot.known !== "seen")) && (
          <button onClick={() => tap({ type: "change-hex", hex, show: true })}>
            <Eye /> Show the players
          </button>
        )}
        {hex !== realm.party.hex && heroes.length > 0 && (
          <button onClick={() => tap({ type: "change-hex", hex, party: true })}>
            <Footprints /> Put the party here
          </button>
        )}
        {spot ? (
          <PlaceTools spot={spot} />
        ) : (
          <Opener title="Put something here" dialog={<PutHere hex={hex} />}>
            <MapPinPlus /> Put something here
          </Opener>
        )}
      </div>
      <Choice
        label="Terrain"
        options={grounds}
        value={ground.terrain}
        onChange={(terrain) => tap({ type: "change-hex", hex, terrain })}
      />
      {spot && people.length > 0 && (
        <ul className="lines" aria-label={`The people of ${spot.name}`}>
          {people.map((person) => (
            <li key={person.id}>
              <Opener
                className="line"
                title={`Edit ${person.name}`}
                dialog={<EditPerson person={person} home={spot.id} />}
              >
                <span className="grow">
                  <b>{person.name}</b>
                  <small className="block">
                    {person.trade}, {person.age}. Wants {person.wants}.
                  </small>
                </span>
                <Pen />
              </Opener>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
