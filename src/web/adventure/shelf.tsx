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
import { remember } from "../shared/remembered.ts";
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

/** The adventures that come with Realms, each one tap from play. */
export default function Shelf({ hostKey }: { hostKey: string }) {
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

  return (
    <section className={classes("stack", styles.shelf)} aria-label="Adventures">
      <h1>Play an adventure</h1>
      <p className="muted">The computer tells the story. Lead the whole party yourself, or invite friends to join.</p>
      <Text label="Your name" placeholder={NAMELESS} maxLength={80} value={name} onChange={setName} />
      {!adventures && <Loading error={error} />}
      <div className="gallery">
        {adventures?.map((adventure, index) => (
          <article key={adventure.id} className="box stack tight" aria-label={adventure.name}>
            <p className="label">For {rulesOf(adventure)}</p>
            <h2>{adventure.name}</h2>
            <p className={classes("grow", styles.blurb)}>{adventure.blurb}</p>
            <div className="row fill">
              <button className={index === 0 ? "primary" : undefined} {...opener(adventure, true)}>
                <Play /> Play now
              </button>
              <button {...opener(adventure, false)}>Run it yourself</button>
            </div>
          </article>
        ))}
      </div>
    </section>
  );
}
