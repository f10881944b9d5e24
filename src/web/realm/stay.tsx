import { useLocation } from "wouter";
import { useClose } from "../../kit/ui/dialog.tsx";
import { ActionButton } from "../../kit/ui/table/action-button.tsx";
import { offered, useActing } from "../../kit/ui/table/actions.ts";
import { Face } from "../../kit/ui/table/face.tsx";
import type { CharacterView } from "../../kit/view.ts";
import { OfferList } from "./offered.tsx";
import { under, useRealm } from "./use-realm.ts";

function Days({ hero }: { hero: CharacterView }) {
  const table = useActing();
  const [, navigate] = useLocation();
  const { id, name, details } = hero;
  const downtime = details && table.screens.downtime?.(table, { ...hero, details });
  function openSheet() {
    table.select(id, true);
    navigate("/sheet");
  }
  return (
    <li className="line" aria-label={name}>
      <Face of={id} name={name} />
      <div className="grow">
        <b>{name}</b>
        <small className="block">{downtime?.doing}</small>
        <div className="row tight">
          {offered(downtime?.actions).map((action) => (
            <ActionButton key={action.name} className="quiet" action={action} />
          ))}
          {hero.played && (
            <button className="quiet" onClick={openSheet}>
              Sheet
            </button>
          )}
        </div>
      </div>
    </li>
  );
}

/** In a dialog: what each hero will be doing, and for how long. */
export function Stay() {
  const { party } = useActing();
  const { options } = useRealm();
  const close = useClose();
  const spans = under(options, "stay/");
  const hasTeachers = options.some(({ id }) => id.includes("/study/"));
  return (
    <div className="stack">
      <p className="muted">
        Wounds heal, and the world moves on.
        {hasTeachers && " For lessons, see one of the people here first. You pay only for the days that you study."}
      </p>
      {spans.length === 0 && <p className="callout">The party has something to see to first.</p>}
      <div role="presentation" onClick={({ target }) => (target as Element).closest("button") && close()}>
        <OfferList options={spans} />
      </div>
      <ul className="lines" aria-label="What each will do">
        {party.map((hero) => !hero.dead && !hero.follower && <Days key={hero.id} hero={hero} />)}
      </ul>
    </div>
  );
}
