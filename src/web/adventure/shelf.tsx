import { Play } from "lucide-react";
import { useState } from "react";
import { useLocation } from "wouter";
import type { ShippedAdventure } from "../../campaign/protocol.ts";
import { api } from "../../kit/ui/api.ts";
import { classes } from "../../kit/ui/classes.ts";
import { Text } from "../../kit/ui/fields.tsx";
import { Loading } from "../../kit/ui/loading.tsx";
import { useStored } from "../../kit/ui/stored.ts";
import { complain } from "../../kit/ui/toasts.tsx";
import { gameChoices, magicChoices } from "../games.ts";
import { RealmBook } from "../realm/realm-book.tsx";
import { remember } from "../shared/remembered.ts";
import { Book } from "./book.tsx";
import { coverOf } from "./covers.ts";
import styles from "./shelf.module.css";
import { useShipped } from "./use-shipped.ts";

const NAMELESS = "Player";

interface Furnished {
  readonly id: string;
  readonly token: string;
  readonly playerToken?: string;
}

const rulesOf = ({ game, magic }: ShippedAdventure) =>
  magicChoices.find(({ id }) => id === magic)?.name ?? gameChoices.find(({ id }) => id === game)?.name ?? game;

/** The adventures that come with Realms, each one tap from play for the host. */
export function Shelf({ hostKey, returning }: { hostKey?: string; returning: boolean }) {
  const [, navigate] = useLocation();
  const [name, setName] = useStored("player-name", "");
  const [opening, setOpening] = useState<{ id: string; alone: boolean }>();
  const { value: adventures, error } = useShipped();

  async function furnish(adventure: ShippedAdventure, player?: string) {
    const { id, token, playerToken } = await api<Furnished>(`/adventures/${adventure.id}/campaigns`, hostKey, {
      player,
    });
    const campaignName = adventure.name;
    const behindTheScreen = remember(id, token, { campaignName, seatName: "Storyteller", storyteller: true });
    navigate(playerToken === undefined ? behindTheScreen : remember(id, playerToken, { campaignName }));
  }
  const opener = (adventure: ShippedAdventure, alone: boolean) => ({
    "aria-busy": opening?.id === adventure.id && opening.alone === alone,
    onClick() {
      if (opening) return;
      setOpening({ id: adventure.id, alone });
      furnish(adventure, alone ? name.trim() || NAMELESS : undefined).catch((problem: unknown) => {
        complain(problem);
        setOpening(undefined);
      });
    },
  });

  const heading = returning ? "Or begin something new" : "Begin an adventure";
  return (
    <section className="stack" aria-label="Adventures">
      <div className={styles.heading}>
        <div>
          <h2>{hostKey === undefined ? "Adventures on this server" : heading}</h2>
          <p className="muted">
            {hostKey === undefined
              ? "Ask its host for an invitation. If that is you, open the link that the server prints when it starts."
              : "The computer tells the story, to you alone or with friends."}
          </p>
        </div>
        {hostKey !== undefined && (
          <Text label="Your name" placeholder={NAMELESS} maxLength={80} value={name} onChange={setName} />
        )}
      </div>
      {!adventures && <Loading error={error} />}
      <div className={styles.books}>
        {adventures?.map((adventure, index) => (
          <Book
            key={adventure.id}
            name={adventure.name}
            cover={coverOf(adventure.name)}
            rules={rulesOf(adventure)}
            blurb={adventure.blurb}
          >
            {hostKey !== undefined && (
              <>
                <button
                  className={classes(styles.play, index === 0 && !returning ? "primary" : undefined)}
                  {...opener(adventure, true)}
                >
                  <Play /> Play now
                </button>
                <button className={classes("quiet", styles.run)} {...opener(adventure, false)}>
                  Run it yourself
                </button>
              </>
            )}
          </Book>
        ))}
        {adventures && <RealmBook hostKey={hostKey} player={name.trim() || NAMELESS} />}
      </div>
    </section>
  );
}
