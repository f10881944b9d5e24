import { ImagePlus } from "lucide-react";
import { useState } from "react";
import { characterKey, kindKey, type Subject } from "../../pictures/names.ts";
import type { CharacterView } from "../../view.ts";
import { messageOf } from "../api.ts";
import { useClose } from "../dialog.tsx";
import { Text } from "../fields.tsx";
import { Loading, Problem } from "../loading.tsx";
import { PickFile } from "../sheet/pick-file.tsx";
import { Switcher } from "../switcher.tsx";
import { colourOf, colourOfKind } from "../table/colours.ts";
import type { AnyCommand } from "../table/commands.ts";
import { useTable, useTap } from "../table/context.ts";
import { Face } from "../table/face.tsx";
import { useCached } from "../use-loaded.ts";
import { useSettled } from "../use-settled.ts";
import { PictureCredit } from "./credit.tsx";
import { Disc, iconAddress } from "./disc.tsx";
import { Emblem } from "./emblem.tsx";
import styles from "./picture-picker.module.css";
import { portraitFrom } from "./portrait.ts";

interface Props {
  readonly subject: Subject;
  readonly character?: CharacterView;
}

/** Searches the set, or takes an upload, for one character or for all of a kind. */
export default function PicturePicker({ subject, character }: Props) {
  const { view, storyteller } = useTable();
  const [tap, close] = [useTap(), useClose()];
  const [scope, setScope] = useState<"one" | "all">("one");
  const [problem, setProblem] = useState<string>();
  const one = scope === "one" ? character : undefined;
  const portrayed = one !== undefined && one.id in view.portraits;
  const changed = portrayed || (one ? characterKey(one.id) : kindKey(subject)) in view.pictures;

  function commandFor({ icon, portrait }: { icon?: string; portrait?: string }): AnyCommand {
    if (!one) return { type: "choose-kind-picture", ...subject, icon, portrait };
    if (portrait === undefined) return { type: "choose-picture", character: one.id, icon };
    return { type: "set-portrait", character: one.id, portrait };
  }
  const choose = (picture: { icon?: string; portrait?: string }) => tap(commandFor(picture), close);

  function upload(file: File) {
    setProblem(undefined);
    portraitFrom(file).then(
      (portrait) => choose({ portrait }),
      (error: unknown) => setProblem(messageOf(error)),
    );
  }

  const scopes = [
    { value: "one", label: "Only this one" },
    { value: "all", label: `Every ${subject.name}` },
  ] as const;
  return (
    <div className="stack">
      {character && storyteller && <Switcher label="For" options={scopes} value={scope} onChange={setScope} />}
      <div className="row">
        <span className={styles.current}>{one ? <Face of={one.id} name={one.name} /> : <Emblem {...subject} />}</span>
        <PickFile accept="image/*" onPick={upload}>
          <ImagePlus /> Upload a picture
        </PickFile>
        {changed && (
          <button className="quiet" onClick={() => choose({})}>
            Use the usual one
          </button>
        )}
      </div>
      <Problem>{problem}</Problem>
      {portrayed && <small>Another picture deletes the portrait.</small>}
      {!one && (
        <small>
          It is for all of that name in this campaign.{character && " Any with a picture of their own keep it."}
        </small>
      )}
      <Search
        first={subject.name}
        colour={one ? colourOf(view, one.id) : colourOfKind(subject)}
        onPick={(icon) => choose({ icon })}
      />
      <PictureCredit />
    </div>
  );
}

function Search({ first, colour, onPick }: { first: string; colour: string; onPick: (icon: string) => void }) {
  const { call } = useTable();
  const [typed, setTyped] = useState("");
  const search = useSettled(typed).trim() || first;
  const { value, error } = useCached(["icons", search], () =>
    call<{ icons: readonly string[] }>(`/icons?${new URLSearchParams({ search }).toString()}`),
  );
  return (
    <>
      <Text
        label="Search 4,000 pictures"
        type="search"
        data-first
        maxLength={80}
        placeholder={first}
        value={typed}
        onChange={setTyped}
      />
      {!value && <Loading error={error} />}
      {value?.icons.length === 0 && <p className="muted">None is called that. Try a plain word, such as “helmet”.</p>}
      <div className={styles.found} role="group" aria-label="Pictures">
        {value?.icons.map((icon) => {
          const name = icon.replaceAll("-", " ");
          return (
            <button key={icon} aria-label={name} title={name} onClick={() => onPick(icon)}>
              <Disc src={iconAddress(icon)} colour={colour} />
            </button>
          );
        })}
      </div>
    </>
  );
}
