import { ArrowRight } from "lucide-react";
import { Link } from "wouter";
import type { JournalPage } from "../../campaign/protocol.ts";
import { dateText } from "../../kit/calendar.ts";
import { api } from "../../kit/ui/api.ts";
import { useLoaded } from "../../kit/ui/use-loaded.ts";
import type { View } from "../../kit/view.ts";
import { coverOf } from "../adventure/covers.ts";
import { realmCover } from "../realm/cover.ts";
import { type Remembered, tableOf } from "../shared/remembered.ts";
import styles from "./continue.module.css";
import countryside from "./countryside.svg";
import { HereNow } from "./here-now.tsx";
import { dayText, whereItStands } from "./last-played.ts";

/** Everything is asked for with the seat's own token, so it holds nothing that the seat may not know. */
async function glanceAt({ campaign, token }: Remembered) {
  const get = <Answer,>(path: string) => api<Answer>(`/campaigns/${campaign}${path}`, token);
  const view = await get<View>("/view");
  const [newest, narration] = await Promise.all([
    get<JournalPage>("/journal?limit=1"),
    get<JournalPage>("/journal?limit=10&kind=narration"),
  ]);
  const at = newest.entries[0]?.at;
  const played = at === undefined ? undefined : dayText(new Date(at), new Date());
  return { view, played, line: whereItStands(view, narration.entries) };
}

/** The way back into the campaign that this browser last sat at. */
export function Continue({ seat }: { seat: Remembered }) {
  const { value, error } = useLoaded(["continue", seat.key], () => glanceAt(seat));
  const { view, played, line } = value ?? {};
  const { here, party } = view?.realm ?? {};
  const cover = coverOf(view?.adventure.play?.name ?? view?.adventure.booklet?.name) ?? (here && realmCover);
  const roaming = party?.doing === "roaming";
  const yourTurn = view !== undefined && view.campaign.waiting.yours.length > 0;
  return (
    <section className={styles.last} aria-label="Your last campaign">
      <div className={styles.picture}>
        {(view ?? error) && <img src={cover?.picture ?? countryside} data-cover={cover !== undefined} alt="" />}
      </div>
      <div className={styles.words}>
        <p className="label">Your last campaign{played !== undefined && ` · played ${played}`}</p>
        <h2>
          {view?.campaign.table.name ?? seat.campaignName ?? "A campaign"}{" "}
          {yourTurn && (
            <span className="badge" data-tone="fumble">
              Your turn
            </span>
          )}
        </h2>
        <p className={styles.line}>
          {view && roaming && (
            <b>
              {here?.name}, {dateText(view.campaign.now.time, view.campaign.table.months)}.{" "}
            </b>
          )}
          {line ?? error}
        </p>
      </div>
      <div className={styles.wayIn}>
        <Link href={tableOf(seat) + (roaming ? "/realm" : "")} className="button primary big">
          Continue <ArrowRight />
        </Link>
        {view && <HereNow seat={seat} view={view} />}
      </div>
    </section>
  );
}
