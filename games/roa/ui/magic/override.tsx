import { X } from "lucide-react";
import { useState } from "react";
import { named } from "../../../../src/kit/phrase.ts";
import { DialogForm, Opener } from "../../../../src/kit/ui/dialog.tsx";
import { Choice } from "../../../../src/kit/ui/fields.tsx";
import { ConfirmCommand } from "../../../../src/kit/ui/table/confirm-command.tsx";
import { useTable, useTap } from "../../../../src/kit/ui/table/context.ts";
import { useLibrary } from "../../../../src/kit/ui/table/fetched.ts";
import type { Content } from "../../content-schema.ts";
import { type CurseName, curseNames, curses } from "../../rules/curses.ts";
import { type Magic, magics } from "../../rules/magic.ts";
import type { Hero } from "../types.ts";
import { Finder } from "./finder.tsx";
import { Hire } from "./hire.tsx";

const callings = [
  { value: "", label: "Whatever suits them best" } as const,
  ...magics.map((value) => ({ value, label: `A ${value}` })),
];

/** The Storyteller's last word on a character's spells and curses. */
export function OverrideMagic({ character }: { character: Hero }) {
  const tap = useTap();
  const spells = useLibrary<Content>().value?.spells ?? [];
  const [magic, setMagic] = useState<Magic | "">("");
  const { id, name, details } = character;
  const known = details.sheet.spells;
  return (
    <>
      <h3 className="label">Magic</h3>
      {known.length > 0 && (
        <div className="row tight">
          {known.map(({ name: spell }) => (
            <ConfirmCommand
              key={spell}
              className="chip"
              aria-label={`Forget ${spell}`}
              title={`Forget ${spell}?`}
              warning={`If ${name} invented it, and nobody else knows it, the spell is lost.`}
              submit="Forget it"
              sends={{ type: "roa.forget-spell", character: id, spell }}
            >
              {spell} <X />
            </ConfirmCommand>
          ))}
        </div>
      )}
      <Choice label="Teach them as" options={callings} value={magic} onChange={setMagic} />
      <Finder
        label="Teach a spell"
        entries={spells.filter((spell) => !named(known, spell.name))}
        onPick={(spell) =>
          tap({ type: "roa.teach-spell", character: id, spell: spell.name, magic: magic || undefined })
        }
      />
      <div className="row">
        <Opener title={`A curse on ${name}`} dialog={<LayCurse character={id} />}>
          Lay a curse
        </Opener>
        <Opener title={`A casting for ${name}`} dialog={<Hire client={character} spells={spells} />}>
          Hire a casting
        </Opener>
      </div>
    </>
  );
}

function LayCurse({ character }: { character: string }) {
  const { send } = useTable();
  const [curse, setCurse] = useState<CurseName>(curseNames[0]);
  return (
    <DialogForm
      submit="Lay it in secret"
      onSubmit={() => send({ type: "roa.change-curse", character, curse, change: "lay" })}
    >
      <Choice
        label="Curse"
        hint={curses[curse].text}
        options={curseNames.map((value) => ({ value, label: curses[value].name }))}
        value={curse}
        onChange={setCurse}
      />
      <p className="muted">It works at once. Reveal it or lift it from the top of the sheet.</p>
    </DialogForm>
  );
}
