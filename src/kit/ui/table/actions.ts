import type { ReactNode } from "react";
import { type AtTable, useTable, useTap } from "./context.ts";

interface Named {
  /** It must make sense away from its button: “Add gear”, not “Add”. */
  readonly name: string;
  /** Figures that follow the name, and may change while it stays the same action. */
  readonly detail?: string;
  /** Where it comes from. These words find it too. */
  readonly where?: string;
  /** Tells it from another of the same name. */
  readonly id?: string;
  /** What it is known by in place of its name, if that can change while its dialog is open. */
  readonly key?: string;
  /** One of the single keys. It goes to the first action that claims it. */
  readonly shortcut?: "R" | "D" | "F" | "A" | "B" | "T";
  readonly disabled?: boolean;
}

/** Something that a seat can do. Its button, the palette and the shortcuts all work from this. */
export type Action = Named &
  ({ readonly run: () => void } | { readonly dialog: ReactNode; readonly title?: string; readonly wide?: boolean });

/** Actions, with gaps for those that do not apply. */
export type Offer = Action | false | undefined | readonly Offer[];

/** What actions are worked out from. */
export interface Acting extends AtTable {
  readonly tap: ReturnType<typeof useTap>;
}

export const useActing = (): Acting => ({ ...useTable(), tap: useTap() });

const isList = (offer: Offer): offer is readonly Offer[] => Array.isArray(offer);

export const offered = (offer: Offer): Action[] => (isList(offer) ? offer.flatMap(offered) : offer ? [offer] : []);

/** Says where some actions come from, ahead of whatever they say themselves. */
export const within = (where: string, ...offers: Offer[]): Action[] =>
  offered(offers).map((action) => ({ ...action, where: action.where ? `${where} · ${action.where}` : where }));
