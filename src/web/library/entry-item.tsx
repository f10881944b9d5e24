import { ChevronDown, Copy, EyeOff, Pen } from "lucide-react";
import { useState } from "react";
import { sameName } from "../../kit/phrase.ts";
import type { PictureKind } from "../../kit/pictures/names.ts";
import { loreKinds } from "../../kit/realm/lore.ts";
import { DialogForm, Opener } from "../../kit/ui/dialog.tsx";
import factsStyles from "../../kit/ui/library/facts.module.css";
import { ChangePicture } from "../../kit/ui/pictures/change-picture.tsx";
import { Emblem } from "../../kit/ui/pictures/emblem.tsx";
import { Prose } from "../../kit/ui/prose.tsx";
import { useTable } from "../../kit/ui/table/context.ts";
import { useOwnEntries } from "../../kit/ui/table/fetched.ts";
import type { OwnEntryView } from "../../kit/view.ts";
import { topicText } from "../../realm/topics.ts";
import { useModules } from "../games.ts";
import { EntryEditor } from "./entry-editor.tsx";
import styles from "./entry-item.module.css";
import { factsOf } from "./facts.ts";
import { type Entry, type Kind, LEADING } from "./shape.ts";

interface Props {
  readonly kind: Kind;
  readonly entry: Entry;
  /** Brings a new entry into sight. */
  readonly onCopied: (name: string) => void;
}

export function EntryItem(props: Props) {
  const { storyteller, screens, magic } = useTable();
  const [open, setOpen] = useState(false);
  const { kind, entry } = props;
  const own = useOwnEntries().find((each) => each.kind === kind.key && sameName(each.name, entry.name));
  const facts = factsOf(kind.shape, entry);
  const wordsAt = (wanted: string) => facts.find(({ key }) => key === wanted)?.words;
  // A list of lines to choose from is no description.
  const isDescribed = !Array.isArray(entry.text);
  const rest = facts.filter(({ key }) => !LEADING.includes(key) || (key === "text" && !isDescribed));
  const text = isDescribed ? wordsAt("text") : undefined;
  const pictured = useModules().flatMap(({ packs }) => packs.pictured?.[kind.key] ?? [])[0];
  const told = kind.key === "words" ? topicText(entry) : undefined;
  const ofMagic = magic?.kinds[kind.key];
  return (
    <li className={styles.libraryEntry}>
      <button className="line" aria-expanded={open} onClick={() => setOpen(!open)}>
        {pictured && <Emblem kind={pictured} name={entry.name} />}
        <span className="grow">
          <b className={styles.headword}>{told ?? entry.name}</b>{" "}
          {own && (
            <span className="badge" data-secret={!own.shared}>
              {!own.shared && <EyeOff />} {own.shared ? "This campaign’s" : "Hidden"}
            </span>
          )}
          <small className="block">
            {told !== undefined && `Filed as ${entry.name}`}
            {ofMagic ? ofMagic.describe(entry) : !(kind.key in loreKinds) && screens.describeEntry?.(kind.key, entry)}
          </small>
        </span>
        <span className="sum">{wordsAt("price")}</span>
        <ChevronDown />
      </button>
      {text !== undefined && <Prose text={text} />}
      {open && ofMagic && <ofMagic.Facts entry={entry} />}
      {open && !ofMagic && rest.length > 0 && (
        <dl className={factsStyles.facts}>
          {rest.map(({ key, label, words }) => (
            <div key={key}>
              <dt>{label}</dt>
              <dd>{words}</dd>
            </div>
          ))}
        </dl>
      )}
      {open && storyteller && <Tools {...props} own={own} pictured={pictured} />}
    </li>
  );
}

function Tools({ kind, entry, own, pictured, onCopied }: Props & { own?: OwnEntryView; pictured?: PictureKind }) {
  const { screens, send } = useTable();
  const { name } = entry;
  const copy = { ...entry, name: `${name} (copy)` };
  return (
    <div className="row">
      {screens.EntryTools && <screens.EntryTools kind={kind.key} name={name} />}
      <Opener
        title={`Edit ${name}`}
        wide
        dialog={<EntryEditor kind={kind} entry={entry} shared={own?.shared} edited={name} />}
      >
        <Pen /> Edit
      </Opener>
      <Opener
        title={`Copy ${name}`}
        wide
        dialog={<EntryEditor kind={kind} entry={copy} shared={own?.shared} onSaved={onCopied} />}
      >
        <Copy /> Copy
      </Opener>
      {pictured && <ChangePicture kind={pictured} name={name} />}
      {own && (
        <Opener
          className="danger"
          title={`Delete this campaign’s ${name}?`}
          dialog={
            <DialogForm submit="Delete it" onSubmit={() => send({ type: "remove-entry", own: own.id })}>
              <p>If the game has an entry of this name, that one comes back.</p>
            </DialogForm>
          }
        >
          Delete or revert
        </Opener>
      )}
    </div>
  );
}
