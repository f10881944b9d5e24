import type { Hex } from "../../../kit/realm/hexes.ts";
import { ConfirmCommand } from "../../../kit/ui/table/confirm-command.tsx";
import { useTable } from "../../../kit/ui/table/context.ts";
import { ComputerSeat } from "../../adventure/booklet/computer-seat.tsx";
import { UnderWay } from "../../adventure/booklet/under-way.tsx";
import { useRealm } from "../use-realm.ts";
import { Secrets } from "./secrets.tsx";
import { TonightButton } from "./tonight.tsx";

/** The Storyteller's part of the Realm: the truth about a hex, the next step, and who is running it. */
export default function Desk({ picked }: { picked?: Hex }) {
  const { play } = useTable().view.adventure;
  const { party } = useRealm();
  const isAway = party.doing === "elsewhere" && !party.inside;
  return (
    <section className="box stack tight" data-secret aria-label="Behind the screen">
      {picked === undefined ? (
        <>
          <small>Tap any hex to see its secrets and change it. The players know nothing of what is violet.</small>
          <div className="row">
            {play && !play.ending && <ComputerSeat />}
            <TonightButton />
            {isAway && (
              <ConfirmCommand
                title="Back to the realm?"
                warning="How far the party has come in any other adventure will be forgotten."
                submit="Take them back"
                sends={{ type: "begin-realm" }}
              />
            )}
          </div>
        </>
      ) : (
        <Secrets key={picked} hex={picked} />
      )}
      {play && !play.computer && <UnderWay />}
    </section>
  );
}
