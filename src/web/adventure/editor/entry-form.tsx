import { Trash2 } from "lucide-react";
import { useMemo } from "react";
import { useLocation } from "wouter";
import type { Booklet } from "../../../campaign/protocol.ts";
import type { Adventure } from "../../../documents/adventures/format.ts";
import { handleOf } from "../../../documents/adventures/places.ts";
import { sameName } from "../../../kit/phrase.ts";
import { refuse } from "../../../kit/refusal.ts";
import { Confirm } from "../../../kit/ui/confirm.tsx";
import { DialogForm, Opener } from "../../../kit/ui/dialog.tsx";
import { Form } from "../../../kit/ui/form.tsx";
import type { Entry, Parts } from "../../library/shape.ts";
import { useShelving } from "../booklet/use-booklet.ts";
import { Fields } from "./fields.tsx";
import { Flaws, flawsAt } from "./flaws.tsx";
import { NamesContext } from "./leaf.tsx";
import { withRenaming } from "./links.ts";
import { partWords, schemaOf, type Section, shapeOf } from "./parts.ts";
import { entryFrom, sparseFrom } from "./typing.ts";
import { useEntryDraft } from "./use-entry-draft.ts";
import { useNames } from "./use-names.ts";

interface Props {
  readonly booklet: Booklet;
  readonly section: Section;
  /** Past the end, for a new entry. */
  readonly index: number;
}

export function EntryForm({ booklet: { adventure, flaws }, section, index }: Props) {
  const [, navigate] = useLocation();
  const shelve = useShelving();
  const names = useNames(adventure);
  const entries: readonly Entry[] = section === "cover" ? [adventure.cover] : adventure[section];
  const old = entries[index];
  const shape = useMemo(() => shapeOf(section), [section]);
  const [draft, setDraft] = useEntryDraft(section, old?.name);
  const typed = draft ?? (sparseFrom(shape, old) as Parts);
  const own = flawsAt(flaws, section, index);

  function leave() {
    setDraft(undefined);
    navigate("/");
  }
  const commit = (changed: Adventure) => shelve({ adventure: changed }).then(leave);
  async function save() {
    const entry = entryFrom(section, schemaOf(section), shape, typed, old) as Entry;
    if (section === "cover") return commit({ ...adventure, cover: entry as Adventure["cover"] });
    if (entries.some((each) => each !== old && sameName(handleOf(each), handleOf(entry))))
      refuse("invalid", `Another ${partWords[section].one} is called “${entry.name}”.`);
    const changed = { ...adventure, [section]: entries.toSpliced(index, 1, entry) };
    return commit(old ? withRenaming(changed, section, old.name, entry.name) : changed);
  }

  const remove = old && section !== "cover" && (
    <Opener
      className="danger"
      title={`Delete ${old.name}`}
      dialog={
        <DialogForm
          submit="Delete it"
          onSubmit={() => commit({ ...adventure, [section]: entries.toSpliced(index, 1) })}
        >
          <p>Anything that still leads to it will be shown as a flaw.</p>
        </DialogForm>
      }
    >
      <Trash2 /> Delete
    </Opener>
  );
  const extra = (
    <>
      {remove}
      {draft ? (
        <Confirm
          title="Discard your changes?"
          warning="All that you have written here since it was last saved goes."
          submit="Discard them"
          onConfirm={leave}
        >
          Discard
        </Confirm>
      ) : (
        <button type="button" onClick={leave}>
          Cancel
        </button>
      )}
    </>
  );
  return (
    <>
      <h2 className="page-title">
        {section === "cover" ? "The cover" : (old?.name ?? `A new ${partWords[section].one}`)}
      </h2>
      {own.length > 0 && (
        <p className="callout" data-warn>
          <Flaws flaws={own} />
        </p>
      )}
      <Form submit="Save" extra={extra} onSubmit={save}>
        <NamesContext value={names}>
          <Fields owner={section} group={shape} value={typed} onChange={setDraft} />
        </NamesContext>
      </Form>
    </>
  );
}
