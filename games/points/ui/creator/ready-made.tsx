import { named } from "../../../../src/kit/phrase.ts";
import { DialogForm } from "../../../../src/kit/ui/dialog.tsx";
import { Emblem } from "../../../../src/kit/ui/pictures/emblem.tsx";
import { useTable } from "../../../../src/kit/ui/table/context.ts";
import { build } from "../../character/build.ts";
import type { Content, Draft } from "../../content-schema.ts";
import { line } from "../describe.ts";
import { useOptions } from "../types.ts";

interface Props {
  readonly library: Content;
  readonly onAdapt: (draft: Draft) => void;
}

export function ReadyMade({ library, onAdapt }: Props) {
  const { party, storyteller, send } = useTable();
  const { startingLevel } = useOptions();
  return (
    <ul className="gallery">
      {library.characters.map((draft) => {
        const { name, notes } = draft;
        const { newcomer, doer } = build(library, draft, startingLevel);
        const adapt = (
          <button
            type="button"
            aria-label={`Adapt ${name}`}
            onClick={({ currentTarget }) => {
              currentTarget.closest("dialog")?.scrollTo(0, 0);
              onAdapt(draft);
            }}
          >
            Adapt
          </button>
        );
        return (
          <li key={name} className="box stack tight">
            <div className="row nowrap">
              <Emblem kind="calling" name={newcomer.calling} />
              <div>
                <h3>{name}</h3>
                <small>{newcomer.calling}</small>
              </div>
            </div>
            <p className="prose">{notes}</p>
            <small className="grow">{line(doer.skills.map(({ name, rank }) => rank > 0 && `${name} +${rank}`))}</small>
            {named(party, name) ? (
              <p className="muted">Already in the party.</p>
            ) : (
              <DialogForm
                submit={`${storyteller ? "Add" : "Play"} ${name}`}
                extra={adapt}
                onSubmit={() => send({ type: "points.create-character", ...draft })}
              />
            )}
          </li>
        );
      })}
    </ul>
  );
}
