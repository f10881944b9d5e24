import { FileUp } from "lucide-react";
import { type DragEvent, Fragment, useEffect, useEffectEvent, useMemo, useState } from "react";
import type { StyledText } from "../../../../src/kit/styled-text.ts";
import { messageOf } from "../../../../src/kit/ui/api.ts";
import { Choice, LongText } from "../../../../src/kit/ui/fields.tsx";
import { Problem } from "../../../../src/kit/ui/loading.tsx";
import { PickFile } from "../../../../src/kit/ui/sheet/pick-file.tsx";
import { useTable } from "../../../../src/kit/ui/table/context.ts";
import type { AdndConversion } from "../../adnd/conversion.ts";
import { MOST_BYTES, readAdnd } from "../../adnd/index.ts";
import type { Content } from "../../content-schema.ts";
import type { BandProps } from "../combat/bring-in.tsx";
import { CharacterForm } from "./character.tsx";
import { isPending, useCorrections } from "./corrections.ts";
import { CreatureForm } from "./creature.tsx";
import { foundIn, isGuessed } from "./found.ts";
import { ItemForm } from "./item.tsx";
import { type Savable, SaveAll } from "./save-all.tsx";
import { SpellForm } from "./spell.tsx";
import { TreasureForm } from "./treasure.tsx";

const MOST_WARNINGS = 10;
const LONG = 20_000;
/** The key of a creature that is typed in, and not read. */
const BLANK = "blank";

interface Reading {
  readonly text: string;
  readonly conversion?: AdndConversion;
  readonly problem?: string;
}

/** What was last read. It stays on show while newer text waits its turn. */
function useReading(text: string, opened?: StyledText): Reading {
  const { readText } = useTable();
  const [reading, setReading] = useState<Reading>({ text: "" });
  const read = useEffectEvent(async (): Promise<Reading> => {
    try {
      if (text.trim() === "") return { text };
      return { text, conversion: readAdnd(opened?.text === text ? opened : await readText(text)) };
    } catch (error) {
      return { text, problem: messageOf(error) };
    }
  });
  useEffect(() => {
    let wanted = true;
    // A whole book is not read again for every key.
    const timer = setTimeout(
      () => void read().then((done) => wanted && setReading(done)),
      text.length > LONG ? 300 : 0,
    );
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [text]);
  return reading;
}

/** Takes AD&D text, and previews each thing in it. With a band, creatures are bound for the scene. */
export function Paste({ library, band, children }: Partial<BandProps> & { library: Content }) {
  const [text, setText] = useState("");
  const [index, setIndex] = useState(0);
  const [unread, setUnread] = useState<string>();
  // A document keeps its headings and tables until its text is edited.
  const [opened, setOpened] = useState<StyledText>();
  const [opening, setOpening] = useState(false);
  const { readText } = useTable();
  const forScene = band !== undefined;
  const { conversion, problem, text: settled } = useReading(text, opened);
  const found = useMemo(() => (conversion ? foundIn(conversion, forScene) : []), [conversion, forScene]);
  const shown = found[index] ?? found[0];
  const savable = useMemo(
    () => found.filter((thing): thing is Savable => ["creature", "spell", "item"].includes(thing.kind)),
    [found],
  );
  const corrections = useCorrections();
  const correcting = corrections.of(shown?.key ?? BLANK);
  const isCorrected = (key: string) => isPending(corrections.all[key] ?? {});
  const unused = text.trim() !== "" && !Object.values(corrections.all).some(({ saved }) => saved);
  const unsaved = unused || isPending(correcting) || found.some(({ key }) => isCorrected(key));
  // The other warnings stand beside their values.
  const general = conversion?.warnings.filter((warning) => warning.startsWith("The row ")) ?? [];

  function take(typed: string) {
    setText(typed);
    corrections.forgetSaved();
    setUnread(undefined);
  }
  async function textOf(file: File): Promise<string> {
    const isText = file.size <= MOST_BYTES && !/%PDF-|\0/.test(await file.slice(0, 1024).text());
    if (isText) return file.text();
    const document = await readText(file);
    setOpened(document);
    return document.text;
  }
  function open(file: File) {
    setOpening(true);
    void textOf(file)
      .then(take, (error: unknown) => setUnread(messageOf(error)))
      .finally(() => setOpening(false));
  }
  function drop(event: DragEvent) {
    const [file] = event.dataTransfer.files;
    if (!file) return;
    event.preventDefault();
    open(file);
  }
  const allowDrop = (event: DragEvent) => event.dataTransfer.types.includes("Files") && event.preventDefault();

  return (
    <div className="stack" data-unsaved={unsaved} onDragOver={allowDrop} onDrop={drop}>
      <LongText
        label="AD&D text"
        hint={`Paste or drop creatures, spells, magic items, characters or treasure.${forScene ? " Or fill in the numbers yourself." : ""}`}
        rows={5}
        data-first
        value={text}
        onChange={take}
      />
      {text === "" && (
        <div className="row">
          <PickFile onPick={open}>
            <FileUp /> Open a PDF, a document or text
          </PickFile>
        </div>
      )}
      {(opening || (settled !== text && text.length > LONG)) && <p role="status">Reading…</p>}
      <Problem>{unread ?? problem}</Problem>
      {general.slice(0, MOST_WARNINGS).map((warning, at) => (
        <p key={at} className="callout" data-warn>
          {warning}
        </p>
      ))}
      {general.length > MOST_WARNINGS && <p>{general.length - MOST_WARNINGS} more rows were left out.</p>}
      {savable.length > 1 && <SaveAll things={savable} library={library} corrections={corrections} />}
      {found.length > 1 && (
        <Choice
          label={`Found in the text: ${found.length}`}
          options={found.map(({ key, name, kind, sources }, at) => ({
            value: String(at),
            label: `${name} (${kind}${isCorrected(key) ? ", corrected" : isGuessed(sources) ? ", with guesses" : ""})`,
          }))}
          value={String(found[index] ? index : 0)}
          onChange={(at) => setIndex(Number(at))}
        />
      )}
      <Fragment key={JSON.stringify(shown)}>
        {shown?.kind === "spell" && <SpellForm spell={shown.spell} correcting={correcting} />}
        {shown?.kind === "item" && <ItemForm item={shown.item} library={library} correcting={correcting} />}
        {shown?.kind === "character" && (
          <CharacterForm character={shown.character} correcting={correcting} library={library} />
        )}
        {shown?.kind === "treasure" && <TreasureForm treasure={shown.hoard} correcting={correcting} />}
        {(shown ? shown.kind === "creature" : forScene) && (
          <CreatureForm
            creature={shown?.kind === "creature" ? shown.creature : undefined}
            library={library}
            correcting={correcting}
            band={band}
          >
            {children}
          </CreatureForm>
        )}
      </Fragment>
    </div>
  );
}
