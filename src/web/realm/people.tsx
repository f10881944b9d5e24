import {
  ChevronDown,
  Coins,
  GraduationCap,
  HeartPulse,
  MessageCircle,
  ScrollText,
  Sparkles,
  Swords,
} from "lucide-react";
import { useState } from "react";
import type { PersonView } from "../../kit/realm/view.ts";
import { Emblem } from "../../kit/ui/pictures/emblem.tsx";
import { MarketButton } from "./market.tsx";
import { OfferList } from "./offered.tsx";
import styles from "./panel.module.css";
import { type Realm, under, useRealm } from "./use-realm.ts";

/** The one thing that someone is most worth seeing for. */
function bestOf({ id, name, sells }: PersonView, { options, jobs }: Realm) {
  const has = (what: string) => under(options, `person/${id}/${what}`).length > 0;
  const hasWork = jobs.some(({ giver, state }) => state === "offered" && giver.startsWith(`${name},`));
  if (has("heal")) return { Icon: HeartPulse, words: "Heals" };
  if (hasWork) return { Icon: ScrollText, words: "Has work" };
  if (has("spell")) return { Icon: Sparkles, words: "Teaches spells" };
  if (has("hire")) return { Icon: Swords, words: "For hire" };
  if (sells) return { Icon: Coins, words: "Buys and sells" };
  if (has("study")) return { Icon: GraduationCap, words: "Teaches" };
  return has("talk") ? { Icon: MessageCircle, words: "Talks" } : undefined;
}

export function People() {
  const realm = useRealm();
  const [open, setOpen] = useState<string>();
  if (realm.here.people.length === 0) return null;
  return (
    <section aria-label="People">
      <h3 className="label">People</h3>
      <ul className={styles.people}>
        {realm.here.people.map((person) => {
          const { id, name, trade, note, age, wants, sells } = person;
          const best = bestOf(person, realm);
          return (
            <li key={id}>
              <button
                className="line"
                aria-expanded={open === id}
                onClick={() => setOpen(open === id ? undefined : id)}
              >
                <Emblem kind="calling" name={trade} />
                <span className="grow">
                  <b>{name}</b>
                  <small className={open === id ? "block" : "clip"}>{[trade, note].filter(Boolean).join(" · ")}</small>
                </span>
                {best && (
                  <span className={styles.best}>
                    <best.Icon /> {best.words}
                  </span>
                )}
                <ChevronDown />
              </button>
              {open === id && (
                <div className="stack tight">
                  <small>
                    Aged {age}.{wants !== undefined && ` Wants ${wants}.`}
                  </small>
                  <OfferList options={under(realm.options, `person/${id}/`)} />
                  {sells && <MarketButton />}
                </div>
              )}
            </li>
          );
        })}
      </ul>
    </section>
  );
}
