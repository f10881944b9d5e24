import { useTable } from "../../kit/ui/table/context.ts";
import { EndEncounter } from "../adventure/play/end-encounter.tsx";
import { FightChoices } from "../adventure/play/fight-choices.tsx";
import { PartyBanner } from "../party/party-banner.tsx";
import { Waiting } from "../story/waiting.tsx";
import { useLive } from "./use-live.ts";

/** What there is to do next in play. It sits under the map, or else above the composer. */
export function PlayBar() {
  const { screens } = useTable();
  const { reader } = useLive().connection;
  const choices = (
    <>
      <FightChoices onChosen={() => reader.answer()} />
      <EndEncounter />
    </>
  );
  return (
    <>
      <Waiting />
      <PartyBanner />
      {screens.Banner ? <screens.Banner>{choices}</screens.Banner> : choices}
    </>
  );
}
