import { Link } from "wouter";
import { Prompt } from "../../kit/ui/prompt.tsx";
import { useTable } from "../../kit/ui/table/context.ts";
import { Choices, isHeld, Standing } from "../adventure/play/choices.tsx";
import { Offers } from "../adventure/play/offers.tsx";
import { Offered } from "./offered.tsx";
import { isRoaming } from "./roaming.ts";
import { useRealm } from "./use-realm.ts";

/** These have places of their own on the screen. */
const ELSEWHERE =
  /^(?:person\/|travel\/|stay\/|camp\/|trouble\/|pay-off\/|ask-around|sell-spoils|job\/.*\/(?:take|drop)$)/;

/** What is in front of the party, and whatever somebody has asked for. */
export function Now() {
  const table = useTable();
  const { options, party } = useRealm();
  const { play } = table.view.adventure;
  if (party.doing === "gathering" && play && table.me.role === "player") return <Choices play={play} />;
  if (!play || (party.doing !== "gathering" && !isRoaming(table))) {
    const words =
      party.doing === "elsewhere" ? `The party is busy with ${play?.name ?? "other things"}.` : "There is a fight.";
    return (
      <Prompt>
        <p>{words}</p>
        <Link href="/" className="button primary">
          Go to the table
        </Link>
      </Prompt>
    );
  }
  const pressing = options.filter((option) => !ELSEWHERE.test(option.id) || isHeld(table, option));
  if (pressing.length === 0) return null;
  return (
    <Prompt aria-label="Your options">
      <h2>What do you do?</h2>
      <Offers options={pressing} Row={Offered} />
      <Standing play={play} />
    </Prompt>
  );
}
