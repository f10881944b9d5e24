import { Eye, EyeOff, Pen, Plus } from "lucide-react";
import { useState } from "react";
import { listed } from "../../kit/phrase.ts";
import { AsScrolled } from "../../kit/ui/as-scrolled.tsx";
import { DialogForm, Opener, useClose } from "../../kit/ui/dialog.tsx";
import { LongText, optionsFrom, Picks, Text, Tick } from "../../kit/ui/fields.tsx";
import { Loading } from "../../kit/ui/loading.tsx";
import { ConfirmCommand } from "../../kit/ui/table/confirm-command.tsx";
import { useDraft, useSetting, useTable, useTap } from "../../kit/ui/table/context.ts";
import { useOffstage } from "../../kit/ui/table/fetched.ts";
import { useLoaded } from "../../kit/ui/use-loaded.ts";
import type { SceneView } from "../../kit/view.ts";
import { ShareScene } from "./share-scene.tsx";

/** Moving the party, or some of it, and the scenes that there are to move to. */
export default function Scenes() {
  const { view, characters, party, send } = useTable();
  const close = useClose();
  const [name, setName] = useState("");
  const here = characters.filter(({ side }) => side === "party");
  const [goers, setGoers] = useState<readonly string[]>((here.length > 0 ? here : party).map(({ id }) => id));
  const [keepOpen, setKeepOpen] = useState(false);
  const byPost = useSetting("pace", "by-post");
  const scenes = Object.values(view.scenes).toReversed();
  const everyone = [...Object.values(view.characters), ...(useOffstage() ?? [])];
  const move = () =>
    send({ type: "open-scene", name, keepOpen, characters: party.length > 0 ? [...goers] : undefined });
  return (
    <div className="stack loose">
      <DialogForm submit="Move the party" onSubmit={move}>
        <Text
          label="Where to?"
          hint="A new name makes a new scene. Foes, shops and dropped things stay where they are."
          suggestions={scenes.map((scene) => scene.name)}
          required
          maxLength={80}
          autoFocus
          data-first
          value={name}
          onChange={setName}
        />
        {party.length > 1 && <Picks label="Who goes" options={optionsFrom(party)} value={goers} onChange={setGoers} />}
        {byPost && (
          <Tick label="Keep the scene that they leave open for comments" value={keepOpen} onChange={setKeepOpen} />
        )}
      </DialogForm>
      <div className="stack tight">
        <div className="section-head">
          <h3 className="label">All scenes</h3>
          <Opener className="quiet" title="Prepare a scene" wide dialog={<Prepare then={close} />}>
            <Plus /> Prepare one unseen
          </Opener>
        </div>
        <AsScrolled items={scenes}>
          {(shown) => (
            <ul className="list" aria-label="All scenes">
              {shown.map((scene) => (
                <SceneRow key={scene.id} scene={scene} cast={everyone.filter((each) => each.scene === scene.id)} />
              ))}
            </ul>
          )}
        </AsScrolled>
      </div>
    </div>
  );
}

function SceneRow({ scene, cast }: { scene: SceneView; cast: readonly { name: string }[] }) {
  const { scene: current } = useTable();
  const tap = useTap();
  const close = useClose();

  const names =
    cast.length > 5
      ? [...cast.slice(0, 4).map(({ name }) => name), `${cast.length - 4} more`]
      : cast.map(({ name }) => name);
  return (
    <li className="list-row">
      <span className="grow">
        <b>
          {scene.prepared && <EyeOff role="img" aria-label="Prepared:" />} {scene.name}
        </b>
        <small>{listed(names) || "Empty"}</small>
      </span>
      {scene.id !== current.id && (
        <button
          className="quiet"
          aria-label={`Look at ${scene.name}`}
          onClick={() => tap({ type: "look-at-scene", scene: scene.id }, close)}
        >
          <Eye /> Look
        </button>
      )}

      <Opener
        className="icon"
        title={scene.name}
        aria-label={`Edit ${scene.name}`}
        wide
        dialog={<Edit scene={scene} />}
      >
        <Pen />
      </Opener>
    </li>
  );
}

interface Words {
  readonly name: string;
  readonly text: string;
}

const Fields = ({ words, onChange }: { words: Words; onChange: (words: Words) => void }) => (
  <>
    <Text
      label="Name"
      required
      maxLength={80}
      data-first
      value={words.name}
      onChange={(name) => onChange({ ...words, name })}
    />
    <LongText
      label="The place"
      hint="Read out when the party first comes here. Keep secrets in the notebook."
      rows={6}
      value={words.text}
      onChange={(text) => onChange({ ...words, text })}
    />
  </>
);

function Prepare({ then }: { then: () => void }) {
  const { send } = useTable();
  const [words, setWords] = useDraft<Words>("scene/new", { name: "", text: "" });
  async function prepare() {
    await send({ type: "prepare-scene", ...words });
    setWords(undefined);
    then();
  }
  return (
    <DialogForm submit="Prepare it" onSubmit={prepare}>
      <Fields words={words} onChange={setWords} />
    </DialogForm>
  );
}

function Edit({ scene }: { scene: SceneView }) {
  const { call } = useTable();
  const { value, error } = useLoaded(["scene", scene.id], () => call<{ text: string }>(`/scenes/${scene.id}`));
  return value ? <Rewrite scene={scene} text={value.text} /> : <Loading error={error} />;
}

function Rewrite({ scene, text }: { scene: SceneView; text: string }) {
  const { id, name, open } = scene;
  const { send } = useTable();
  const [words, setWords] = useDraft<Words>(`scene/${id}`, { name, text });
  async function save() {
    await send({ type: "describe-scene", scene: id, ...words });
    setWords(undefined);
  }
  const remove = !open && (
    <ConfirmCommand
      className="danger"
      title={`Remove ${name}?`}
      warning="Its text, its map, and everyone and everything in it go too. A map with a picture is deleted for good: a rewind does not bring it back."
      submit="Remove the scene"
      sends={{ type: "remove-scene", scene: id }}
      then={() => setWords(undefined)}
    >
      Remove it, and all in it
    </ConfirmCommand>
  );
  return (
    <DialogForm
      submit="Save"
      extra={
        <>
          {remove}
          <ShareScene scene={scene} />
        </>
      }
      onSubmit={save}
    >
      <Fields words={words} onChange={setWords} />
    </DialogForm>
  );
}
