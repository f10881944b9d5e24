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
import { Contents, RuleLinks } from "./contents.tsx";
import styles from "./rules-screen.module.css";
import { rulesAt, rulesWith } from "./search.ts";
import { StartHere } from "./start-here.tsx";

export default function RulesScreen() {
  const table = use(TableContext)?.view.campaign.table;
  const [location] = useLocation();
  const [words, setWords] = useRecalled("words", "");
  const shown = rulesAt(table);
  const chosen = shown.flatMap(({ rules }) => rules).find(({ id }) => location === `/${id}`);
  const found = words.trim() === "" ? undefined : rulesWith(words, shown);

  return (
    <div className={styles.rules} data-showing={chosen ? "rule" : found ? "found" : "start"}>
      <Text label="Search the rules" type="search" value={words} onChange={setWords} />
      <nav aria-label="Rules">
        {found ? (
          <>
            <h2 className="label">{found.length > 0 ? "Found" : "No rule has those words"}</h2>
            <RuleLinks rules={found} current={chosen} />
          </>
        ) : (
          <Contents chapters={shown} current={chosen} />
        )}
      </nav>
      {chosen ? <RulePage key={chosen.id} rule={chosen} /> : <StartHere />}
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
