import type { Card } from "../../kit/card.ts";
import { offerKey } from "../../kit/entries.ts";
import { lookUp } from "../../kit/keyed.ts";
import { refuse } from "../../kit/refusal.ts";
import type { Play } from "../engine/state.ts";
import type { StoryEvent } from "./events.ts";

// An offer's command carries the key of its place on the card, so that it works once, from whichever device.

export function withOfferKeys(card: Card, entry: string): Card {
  const offers = card.offers?.map(({ label, command }, index) => ({
    label,
    command: { ...command, offer: offerKey(entry, index) },
  }));
  return offers ? { ...card, offers } : card;
}

export const takingOffer = ({ offersTaken }: Play, key: string): StoryEvent =>
  lookUp(offersTaken, key) ? refuse("taken", "That has been done already.") : { type: "offer-taken", key };
