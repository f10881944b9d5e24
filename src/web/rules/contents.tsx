import { ChevronRight } from "lucide-react";
import { Link } from "wouter";
import type { Chapter, Rule } from "../../kit/ui/rule.ts";
import styles from "./rules-screen.module.css";

export const RuleLinks = ({ rules, current }: { rules: readonly Rule[]; current?: Rule }) =>
  rules.map((rule) => (
    <Link key={rule.id} href={`/${rule.id}`} aria-current={rule === current ? "page" : undefined}>
      {rule.title}
    </Link>
  ));

/** The chapters, folded but for the one that is being read. */
export const Contents = ({ chapters, current }: { chapters: readonly Chapter[]; current?: Rule }) => (
  <>
    <Link href="/" className="on-desk" aria-current={current ? undefined : "page"}>
      Start here
    </Link>
    <h2 className="label">All the rules</h2>
    {chapters.map(({ title, rules }) => (
      <details key={title} className={styles.chapter} open={current && rules.includes(current)}>
        <summary>
          <ChevronRight /> {title}
        </summary>
        <RuleLinks rules={rules} current={current} />
      </details>
    ))}
  </>
);
