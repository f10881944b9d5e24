import { Swords } from "lucide-react";
import type { Foe } from "../../../documents/adventures/format.ts";
import { lookUp } from "../../../kit/keyed.ts";
import { plural } from "../../../kit/nouns.ts";
import { useActing } from "../../../kit/ui/table/actions.ts";
import { Face } from "../../../kit/ui/table/face.tsx";
import { PlaceOdds } from "../booklet/odds.tsx";
import styles from "./card.module.css";
import { type Key, visitAt } from "./keys.ts";
import { CardPart } from "./part.tsx";

/** A place's foes, and what has become of them. */
export function CardFoes({ at, foes }: { at: Key; foes: readonly Foe[] }) {
  const table = useActing();
  const { view, screens, party, tap } = table;
  const visit = visitAt(table, at);
  const kinds = [...new Set(foes.map(({ name, kind }) => kind ?? name))].map((kind) => ({
    kind,
    written: foes.filter((each) => (each.kind ?? each.name) === kind),
    band: lookUp(visit.foes, kind),
  }));
  const standing = kinds.flatMap(({ band }) => band?.standing ?? []);
  const isBefore = (id: string) =>
    view.characters[id]?.hidden === false && party.some(({ scene }) => scene === view.characters[id]?.scene);
  const anyToCome = kinds.some(({ band }) => !band) || !standing.every(isBefore);
  const fighting = standing.some(isBefore) && screens.round?.(table) !== undefined;
  const state = fighting ? "in the fight" : standing.length === 0 ? "none left" : "in sight";
  const printed = foes.filter((foe) => foe.printed);
  const bring = (
    <button onClick={() => tap({ type: "bring-place-foes", ...at })}>
      <Swords /> Bring in
    </button>
  );

  return (
    <CardPart title="Foes" beside={anyToCome && !fighting ? bring : <small>{state}</small>}>
      <ul className="row tight">
        {kinds.map(({ kind, written, band }) => {
          const name = written[0]?.name ?? kind;
          const all = band ? String(band.count) : written.map(({ count = 1 }) => count).join(" + ");
          const left = band && band.standing.length < band.count ? `${band.standing.length} of ` : "";
          return (
            <li key={kind} className={styles.foe} data-gone={band?.standing.length === 0}>
              <Face of={band?.standing[0]} name={kind} />
              <span>
                {(all !== "1" || left !== "") && <b>{`${left}${all} `}</b>}
                {all === "1" ? name : plural(name)}
              </span>
            </li>
          );
        })}
      </ul>
      {!fighting && (anyToCome || standing.length > 0) && <PlaceOdds at={at} standing={standing} />}
      {printed.length > 0 && (
        <details className="fold" open={!screens.forecasts}>
          <summary>Statistics, as printed</summary>
          {printed.map((foe, index) => (
            <p key={index}>
              <b>{foe.name}:</b> {foe.printed}
            </p>
          ))}
        </details>
      )}
    </CardPart>
  );
}
