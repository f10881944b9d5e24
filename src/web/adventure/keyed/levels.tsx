import { Ellipsis, Eye, Footprints, MapPin, Plus } from "lucide-react";
import { lazy, useState } from "react";
import { handleOf } from "../../../documents/adventures/places.ts";
import type { LevelView } from "../../../kit/adventure-view.ts";
import { named, sameName } from "../../../kit/phrase.ts";
import { Chapter } from "../../../kit/ui/chapter.tsx";
import { classes } from "../../../kit/ui/classes.ts";
import { Opener, useClose } from "../../../kit/ui/dialog.tsx";
import { Choice, optionsNamed, Text } from "../../../kit/ui/fields.tsx";
import { Form } from "../../../kit/ui/form.tsx";
import { Loading } from "../../../kit/ui/loading.tsx";
import { useActing } from "../../../kit/ui/table/actions.ts";
import { useTable } from "../../../kit/ui/table/context.ts";
import type { Opened } from "../use-shelf.ts";
import styles from "./contents.module.css";
import { roomsSeen, unpinnedFor } from "./keys.ts";
import { useGoing } from "./use-going.ts";
import { SetWandering } from "./wandering.tsx";

const MapSetUp = lazy(() => import("../../map/set-up.tsx"));

/** A booklet's maps. Each is a scene. */
export function Levels({ booklet }: { booklet: Opened }) {
  const add = (
    <Opener className="quiet" title="Add a map" dialog={<AddLevel booklet={booklet} />}>
      <Plus /> Add a map
    </Opener>
  );
  return (
    <Chapter title="Maps" tools={add}>
      {booklet.levels.length === 0 ? (
        <small>Upload or draw one, and tap its rooms to pin the keys. It can also be run with none.</small>
      ) : (
        <ul className="list">
          {booklet.levels.map((level) => (
            <Level key={level.scene} booklet={booklet} level={level} />
          ))}
        </ul>
      )}
    </Chapter>
  );
}

function Level({ booklet, level }: { booklet: Opened; level: LevelView }) {
  const table = useTable();
  const going = useGoing();
  const { scene, name, section, mapped, pinned } = level;
  const { places, cover } = booklet.adventure;
  const anyUnpinned = unpinnedFor(booklet, level).length > 0 && cover.start === undefined;
  const first = places.map(handleOf).find((place) => pinned.includes(place));
  const isNext = booklet.levels.find((each) => each.mapped && each.pinned.length === 0) === level;
  const isEmpty = !table.party.some((each) => each.scene === scene);
  return (
    <li className="list-row row" aria-label={name}>
      <span className={classes("grow", styles.level)}>
        <b>{name}</b>
        <small>
          {[section, roomsSeen(table, scene) ?? (mapped ? "No keys are pinned" : "It has no map yet")]
            .filter(Boolean)
            .join(" · ")}
        </small>
      </span>
      {mapped && anyUnpinned && (
        <button className={isNext ? "primary" : undefined} onClick={() => going.pin(booklet.id, scene)}>
          <MapPin /> Pin the keys
        </button>
      )}
      {first !== undefined && isEmpty && cover.start === undefined && (
        <button onClick={() => going.takeParty({ booklet: booklet.id, place: first })}>
          <Footprints /> Take the party there
        </button>
      )}
      <button onClick={() => going.look(scene)}>
        <Eye /> Go to it
      </button>
      <Opener
        className="icon"
        title={name}
        aria-label={`More for ${name}`}
        dialog={<LevelMenu booklet={booklet} level={level} />}
      >
        <Ellipsis />
      </Opener>
    </li>
  );
}

function SectionChoice({
  booklet,
  value,
  onChange,
}: {
  booklet: Opened;
  value: string;
  onChange: (section: string) => void;
}) {
  const sections = [...new Set(booklet.adventure.places.flatMap(({ section }) => section ?? []))];
  const options = [{ value: "", label: "Any" }, ...optionsNamed(sections)];
  return sections.length > 1 && <Choice label="Whose keys go on it" {...{ options, value, onChange }} />;
}

function LevelMenu({ booklet, level }: { booklet: Opened; level: LevelView }) {
  const { tap } = useActing();
  const close = useClose();
  const command = { type: "add-booklet-map", booklet: booklet.id, scene: level.scene } as const;
  const table = booklet.adventure.tables.find(({ wandering }) => wandering)?.name ?? booklet.tables[0];
  return (
    <div className="stack">
      <SectionChoice
        booklet={booklet}
        value={level.section ?? ""}
        onChange={(section) => tap({ ...command, section: section || undefined })}
      />
      {table !== undefined && (
        <Opener
          title="Wandering foes"
          dialog={<SetWandering booklet={booklet} scene={level.scene} name={table} now={level.wandering} />}
        />
      )}
      <button className="danger" onClick={() => tap({ ...command, remove: true }, close)}>
        Take it out of the booklet
      </button>
      <small>It stays among the scenes.</small>
    </div>
  );
}

function AddLevel({ booklet }: { booklet: Opened }) {
  const { view, scene, send, tap } = useActing();
  const close = useClose();
  const isTaken = (name: string) => named(Object.values(view.scenes), name) !== undefined;
  const [name, setName] = useState(isTaken(booklet.name) ? `Level ${booklet.levels.length + 1}` : booklet.name);
  const [section, setSection] = useState("");
  const [made, setMade] = useState(false);
  const command = { type: "add-booklet-map", booklet: booklet.id, section: section || undefined } as const;
  if (made) return sameName(scene.name, name) ? <MapSetUp /> : <Loading />;
  async function make() {
    await send({ type: "prepare-scene", name });
    await send(command);
    setMade(true);
  }
  const existing = view.map.board && !booklet.levels.some((level) => level.scene === scene.id) && (
    <button type="button" onClick={() => tap({ ...command, scene: scene.id }, close)}>
      Use the map of {scene.name}
    </button>
  );
  return (
    <Form submit="Upload or draw it" extra={existing} onSubmit={make}>
      <Text
        label="Its name"
        hint="The players see it once they are there."
        required
        maxLength={80}
        data-first
        value={name}
        onChange={setName}
      />
      <SectionChoice booklet={booklet} value={section} onChange={setSection} />
    </Form>
  );
}
