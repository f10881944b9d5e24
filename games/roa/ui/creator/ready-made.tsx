import { named } from "../../../../src/kit/phrase.ts";
import { DialogForm } from "../../../../src/kit/ui/dialog.tsx";
import { Emblem } from "../../../../src/kit/ui/pictures/emblem.tsx";
import { useOwnMagic, useTable } from "../../../../src/kit/ui/table/context.ts";
import type { Content, Draft } from "../../content-schema.ts";

export const ReadyMade = ({ library }: { library: Content }) => (
  <ul className="gallery">
    {library.characters.map((draft) => (
      <Candidate key={draft.name} draft={draft} />
    ))}
  </ul>
);

function Candidate({ draft: { name, calling, notes, skills, spells } }: { draft: Draft }) {
  const { party, storyteller, send } = useTable();
  const ownMagic = useOwnMagic();
  const best = Object.entries(skills)
    .sort(([, a], [, b]) => b - a)
    .slice(0, 4)
    .map(([skill, rating]) => `${skill} ${rating}%`);
  return (
    <li className="box stack tight">
      <div className="row nowrap">
        <Emblem kind="calling" name={calling} />
        <div>
          <h3>{name}</h3>
          <small>{calling}</small>
        </div>
      </div>
      <p className="prose">{notes}</p>
      <small className="grow">{[...best, ...(ownMagic ? spells : [])].join(" · ")}</small>
      {named(party, name) ? (
        <p className="muted">Already in the party.</p>
      ) : (
        <DialogForm
          submit={`${storyteller ? "Add" : "Play"} ${name}`}
          onSubmit={() => send({ type: "roa.pick-character", name })}
        />
      )}
    </li>
  );
}
