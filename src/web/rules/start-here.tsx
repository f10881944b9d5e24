import { use } from "react";
import { Link } from "wouter";
import { Loading } from "../../kit/ui/loading.tsx";
import { PictureCredit } from "../../kit/ui/pictures/credit.tsx";
import { TableContext } from "../../kit/ui/table/context.ts";
import { manifests } from "../games.ts";
import { useRecalled } from "../shared/use-recalled.ts";
import { chapters } from "./chapters.ts";
import styles from "./start-here.module.css";
import { playedAt, useIntroductions } from "./use-introductions.ts";

const rules = chapters.flatMap((chapter) => chapter.rules);

/** The first page of Rules: the table's game in a minute. Away from a table, any game. */
export function StartHere() {
  const table = use(TableContext)?.view.campaign.table;
  const [chosen, choose] = useRecalled("game", manifests[0]?.id ?? "");
  const { value: introductions, error } = useIntroductions(table ? playedAt(table) : [chosen]);
  return (
    <article className="stack">
      <h2 className="page-title">Start here</h2>
      {!table && (
        <div className="row tight" role="group" aria-label="Game">
          {manifests.map(({ id, name }) => (
            <button key={id} className="chip" aria-pressed={id === chosen} onClick={() => choose(id)}>
              {name}
            </button>
          ))}
        </div>
      )}
      {!introductions && <Loading error={error} />}
      {introductions?.map(({ id, name, blurb, points }) => (
        <section key={id} className="stack" aria-label={name}>
          <h3 className="label">{name} in a minute</h3>
          {points.length === 0 && <p className="prose">{blurb}</p>}
          <ol className={styles.points}>
            {points.map(({ heading, text, rule }) => {
              const page = rules.find((each) => each.id === rule);
              return (
                <li key={heading}>
                  <h4>{heading}</h4>
                  <p>{text}</p>
                  {page && <Link href={`/${page.id}`}>{page.title}</Link>}
                </li>
              );
            })}
          </ol>
        </section>
      ))}
      <p className="callout">
        That is enough to play. Wherever the table applies a rule, the little book on the result opens its page.
      </p>
      <small>Realms is an unofficial aid, and these words are ours.</small>
      <PictureCredit />
    </article>
  );
}
