import { ArrowLeft } from "lucide-react";
import { Suspense, use } from "react";
import manifests from "virtual:games";
import { Link, useLocation } from "wouter";
import { Text } from "../../kit/ui/fields.tsx";
import { Loading } from "../../kit/ui/loading.tsx";
import { PictureCredit } from "../../kit/ui/pictures/credit.tsx";
import { Prose } from "../../kit/ui/prose.tsx";
import type { Rule } from "../../kit/ui/rule.ts";
import { TableContext } from "../../kit/ui/table/context.ts";
import { useRecalled } from "../shared/use-recalled.ts";
import { Calculator } from "./calculator.tsx";
import { chapters } from "./chapters.ts";
import styles from "./rules-screen.module.css";
import { rulesAt, rulesWith } from "./search.ts";

export default function RulesScreen() {
  const table = use(TableContext)?.view.campaign.table;
  const [location] = useLocation();
  const [words, setWords] = useRecalled("words", "");
  const shown = rulesAt(table);
  const rules = shown.flatMap((chapter) => chapter.rules);
  const chosen = rules.find(({ id }) => location === `/${id}`);
  const rule = chosen ?? rules[0];
  const found = rulesWith(words, shown);
  const groups =
    words.trim() === "" ? shown : [{ title: found.length > 0 ? "Found" : "No rule has those words", rules: found }];
  return (
    <div className={styles.rules} data-reading={chosen !== undefined}>
      <nav className="stack" aria-label="Rules">
        <Text label="Search the rules" type="search" value={words} onChange={setWords} />
        {groups.map((group) => (
          <div key={group.title}>
            <h2 className="label">{group.title}</h2>
            {group.rules.map(({ id, title }) => (
              <Link key={id} href={`/${id}`} aria-current={id === rule?.id ? "page" : undefined}>
                {title}
              </Link>
            ))}
          </div>
        ))}
      </nav>
      {rule && <RulePage key={rule.id} rule={rule} />}
    </div>
  );
}

const RulePage = ({ rule: { id, title, text, rulings, houseRules, calculators } }: { rule: Rule }) => (
  <article className="stack">
    <Link href="/" className="button quiet on-phone">
      <ArrowLeft /> All rules
    </Link>
    <h2 className="page-title">{title}</h2>
    <Prose text={text} />
    <Aside title="How we read the book" lines={rulings} />
    <Aside title="House rules" lines={houseRules} />
    {calculators?.map((name) => (
      <Suspense key={name} fallback={<Loading />}>
        <Calculator name={name} />
      </Suspense>
    ))}
    <Credit rule={id} />
    <PictureCredit />
  </article>
);

function Credit({ rule }: { rule: string }) {
  const chapter = chapters.find(({ rules }) => rules.some(({ id }) => id === rule));
  const { name, authors } = manifests.find(({ id }) => id === chapter?.module) ?? {};
  return (
    <small>Realms is an unofficial aid. {name && authors && `${name} is by ${authors}; these words are ours.`}</small>
  );
}

const Aside = ({ title, lines }: { title: string; lines?: readonly string[] }) =>
  lines && (
    <section className="callout" aria-label={title}>
      <h3 className="label">{title}</h3>
      <ul className="bullets">
        {lines.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </section>
  );
