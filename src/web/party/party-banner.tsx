import { ChevronRight, Coins } from "lucide-react";
import { Link } from "wouter";
import { GROUND } from "../../kit/hoards.ts";
import { useTable } from "../../kit/ui/table/context.ts";
import styles from "./party-banner.module.css";
import { isEmpty, useHoard } from "./use-hoard.ts";

/** Points from the story to the Party screen, while there is something to do there. */
export function PartyBanner() {
  const { view } = useTable();
  const ground = useHoard(GROUND);
  const news = [
    ...(isEmpty(ground) ? [] : ["Loot on the ground"]),
    // A settlement’s market is always open, and is in the Realm.
    ...Object.values(view.realm.party?.doing === "roaming" ? {} : view.shops).map(({ name }) => `${name} is open`),
  ];
  if (news.length === 0) return null;
  return (
    <Link href="/party" className={styles.signpost}>
      <Coins /> <span className="grow clip">{news.join(" · ")}</span> <ChevronRight />
    </Link>
  );
}
