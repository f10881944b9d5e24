import { named } from "../../../../../src/kit/phrase.ts";
import { refuse } from "../../../../../src/kit/refusal.ts";
import { classes } from "../../../../../src/kit/ui/classes.ts";
import { Confirm } from "../../../../../src/kit/ui/confirm.tsx";
import { DialogForm } from "../../../../../src/kit/ui/dialog.tsx";
import { Choice, LongText, optionsCapitalised, Text } from "../../../../../src/kit/ui/fields.tsx";
import { Loading } from "../../../../../src/kit/ui/loading.tsx";
import { Switcher } from "../../../../../src/kit/ui/switcher.tsx";
import { useDraft, useTable } from "../../../../../src/kit/ui/table/context.ts";
import { useLibrary } from "../../../../../src/kit/ui/table/fetched.ts";
import type { Content } from "../../../content-schema.ts";
import type { Spell } from "../../../magic/spell.ts";
import type { Hero } from "../../types.ts";
import { Finder } from "../finder.tsx";
import { skillIn } from "../skill.ts";
import { spellFigures } from "../words.ts";
import { Components } from "./components.tsx";
import { blank, designOf, type Draft, type Editing, forged } from "./draft.ts";
import { Effects } from "./effects.tsx";
import { Measures } from "./measures.tsx";
import styles from "./outlook.module.css";
import { Outlook, OutlookWorking } from "./outlook.tsx";

const sources = [
  { value: "new", label: "A new spell" },
  { value: "library", label: "From the library" },
] as const;

export default function Forge({ character }: { character: Hero }) {
  const { value, error } = useLibrary<Content>();
  if (!value) return <Loading error={error} />;
  // A counter can be made to a spell that only its maker knows.
  return (
    <Workshop
      character={character}
      library={{ ...value, spells: [...value.spells, ...character.details.sheet.spells] }}
    />
  );
}

function Workshop({ character, library }: { character: Hero; library: Content }) {
  const { send } = useTable();
  // It is kept after it is sent, because the Storyteller may send the spell back.
  const [draft, setDraft] = useDraft(`forge/${character.id}`, blank);
  const set = (change: Partial<Draft>) => setDraft({ ...draft, ...change });
  const {
    spells: known,
    magic: { practised },
  } = character.details.sheet;
  const magic = practised.find((each) => each === draft.magic) ?? practised[0] ?? "wizard";
  const bestFirst = <Entry extends Pick<Spell, "branches" | "level">>(entries: readonly Entry[]) =>
    entries.toSorted(
      (a, b) => skillIn(character, { ...b, magic }) - skillIn(character, { ...a, magic }) || a.level - b.level,
    );

  const fresh = draft.source === "new";
  const design = designOf(library, draft);
  const editing = { design, library, set };
  const unknown = library.spells.filter(({ name }) => !named(known, name));
  const made = design.parts.length > 0 ? forged(library, design) : undefined;
  const spell = fresh ? made : named(unknown, draft.spell ?? "");

  async function propose() {
    if (spell === undefined) refuse("invalid", `Choose ${fresh ? "an effect" : "a spell"} first.`);
    await send({
      type: "roa.propose-spell",
      character: character.id,
      magic,
      ...(fresh ? { design } : { spell: draft.spell }),
    });
  }
  const foot = spell !== undefined && (
    <>
      {typeof spell === "object" ? (
        <Outlook character={character} spell={{ ...spell, magic }} />
      ) : (
        <b className={classes("danger", styles.outlook)} role="status">
          {spell}
        </b>
      )}
      <Confirm
        className="quiet"
        title="Start afresh?"
        warning="The spell that you have put together is not kept."
        submit="Clear it"
        onConfirm={() => setDraft({ ...blank, source: draft.source })}
      >
        Start afresh
      </Confirm>
    </>
  );
  return (
    <DialogForm submit="Ask the Storyteller" onSubmit={propose} extra={foot}>
      <Switcher
        label="What to research"
        options={sources}
        value={draft.source}
        onChange={(source) => set({ source })}
      />
      {practised.length > 1 && (
        <Choice
          label="As a"
          options={optionsCapitalised(practised)}
          value={magic}
          onChange={(chosen) => set({ magic: chosen })}
        />
      )}
      {fresh ? (
        <Effects {...editing} offered={bestFirst(library.effects)} />
      ) : (
        <Finder
          label="Find a spell"
          browse={!spell}
          entries={bestFirst(unknown)}
          onPick={({ name }) => set({ spell: name })}
        />
      )}
      {fresh && spell !== undefined && <Shaping {...editing} />}
      {typeof spell === "object" && (
        <p className="prose">
          {!fresh && (
            <>
              <b>{spell.name}.</b> {spell.text}
            </>
          )}
          <small className="block">{spellFigures(spell)}</small>
        </p>
      )}
      {typeof spell === "object" && <OutlookWorking character={character} spell={{ ...spell, magic }} />}
    </DialogForm>
  );
}

function Shaping(editing: Editing) {
  const { design, set } = editing;
  return (
    <>
      <Measures {...editing} />
      <Components {...editing} />
      <Text label="Name of the spell" required maxLength={80} value={design.name} onChange={(name) => set({ name })} />
      <LongText
        label="What it looks like"
        hint="Left empty, it is described by its effects."
        rows={2}
        value={design.text}
        onChange={(text) => set({ text })}
      />
    </>
  );
}
