import { useEffect, useEffectEvent, useRef } from "react";
import { useLocation } from "wouter";
import type { OptionView } from "../../kit/adventure-view.ts";
import { type AtTable, useTable } from "../../kit/ui/table/context.ts";
import { isComputerSeated } from "../../kit/ui/table/use-computer.ts";
import { gameChoices } from "../games.ts";

// What the rest of the page needs of a realm. All else is loaded with its screen.

export const hasRealms = ({ view }: AtTable): boolean =>
  gameChoices.some(({ id, hasRealms }) => id === view.campaign.table.game && hasRealms);

/** The party is on the realm's map, and not in a site or a fight. */
export const isRoaming = (table: AtTable): boolean =>
  table.view.realm.party?.doing === "roaming" && table.screens.round?.(table) === undefined;

/** A site or a fight takes a seat from the Realm to the table, and coming out brings it back. */
export function useFollowingTheParty(): void {
  const table = useTable();
  const [location, navigate] = useLocation();
  const roaming = isRoaming(table);
  const was = useRef(roaming);
  const follow = useEffectEvent(() => {
    if (table.storyteller && isComputerSeated(table)) return;
    const isBusy = [...document.querySelectorAll("textarea:focus")].some(({ textContent }) => textContent);
    if (!roaming && location === "/realm") navigate("/", { replace: true });
    if (roaming && !isBusy && ["/", "/map", "/act"].includes(location)) navigate("/realm", { replace: true });
  });
  useEffect(() => {
    if (was.current !== roaming) follow();
    was.current = roaming;
  }, [roaming]);
}

/** How many options of each sort the story has room for. */
const ROOM = [
  [/^(?:person|pay-off|stay)\/|^job\/.*\/drop$|^ask-around/, 0],
  [/^job\/.*\/take$/, 1],
  [/^travel\//, 2],
  [/^(?:camp|trouble)\//, 1],
] as const;

/** The few that matter, with any that somebody has chosen. The Realm has them all. */
export const foremost = (options: readonly OptionView[]): OptionView[] =>
  options.filter((option) => {
    const [sort, most = Infinity] = ROOM.find(([pattern]) => pattern.test(option.id)) ?? [];
    return option.votes.length > 0 || options.filter(({ id }) => sort?.test(id)).indexOf(option) < most;
  });
