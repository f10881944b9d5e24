import { Footprints } from "lucide-react";
import type { OptionView } from "../../kit/adventure-view.ts";
import { capitalise, counted, listed } from "../../kit/phrase.ts";
import { type Hex, journeyText } from "../../kit/realm/hexes.ts";
import { ActionButton } from "../../kit/ui/table/action-button.tsx";
import { useActing } from "../../kit/ui/table/actions.ts";
import { Votes } from "../adventure/play/option-face.tsx";
import { journeyTo, nameAt, regionAt, spotAt } from "./journey.ts";
import { actionFor } from "./offered.tsx";
import { type Realm, useRealm } from "./use-realm.ts";

function whyNotGo(realm: Realm, hex: Hex): string | undefined {
  const { land, jobs, options } = realm;
  const work = jobs.filter((job) => job.hex === hex);
  const isKnown =
    (hex in land.hexes && !land.hexes[hex]?.unknown) ||
    (spotAt(realm, hex)?.known ?? "unknown") !== "unknown" ||
    work.some(({ state }) => state !== "offered");
  if (!isKnown)
    return work.length > 0 ? "Take the job, and you will be told the way." : "The party does not know the way.";
  return options.some(({ id }) => /^(?:stay|camp)\//.test(id)) ? undefined : "The party has something to see to first.";
}

/** What is known of a hex, and what it would take to get there. */
export function JourneyCard({ hex, onDone }: { hex: Hex; onDone: () => void }) {
  const [table, realm] = [useActing(), useRealm()];
  const { party, options } = realm;
  const [spot, journey, name] = [spotAt(realm, hex), journeyTo(realm, hex), nameAt(realm, hex)];
  const ground = realm.land.hexes[hex];
  const facts = [
    spot?.about ?? (ground && name.toLowerCase() !== ground.terrain && capitalise(ground.terrain)),
    ground?.blighted && "blighted",
    spot?.known === "heard" && "only heard of",
    spot?.deserted && "deserted",
    spot?.cleared ? "cleared" : spot?.denizen !== undefined && `home to: ${spot.denizen.toLowerCase()}`,
  ].filter(Boolean);
  const id = `travel/${hex}`;
  const unlisted: OptionView = { id, kind: "go", label: `Set out for ${name}`, together: true, votes: [] };
  const option = options.find((each) => each.id === id) ?? unlisted;
  const whyNot = whyNotGo(realm, hex);
  const mine = option.votes.includes(table.me.id);
  const camps = (journey?.nights ?? []).flatMap(
    (share) => regionAt(realm, journey?.hexes[Math.round(share * (journey.hexes.length - 1))] ?? "") ?? [],
  );
  const where = camps.length > 0 ? `in ${listed([...new Set(camps)].slice(0, 2))}` : "in the open";
  return (
    <div className="stack tight" data-part="journey" role="group" aria-label={name} tabIndex={-1}>
      <div>
        <p className="label">{journey ? `To ${name}` : hex === party.hex ? "You are here" : "Off the party’s map"}</p>
        <h2>
          {journey ? capitalise(journeyText(journey.hours)) : name}
          {journey && journey.rations > 0 && `, ${counted(journey.rations, "ration")}`}
        </h2>
        {facts.length > 0 && <small className="block">{capitalise(facts.join(" · "))}</small>}
        {journey && (
          <small className="block">
            {journey.nights.length > 0 ? `${counted(journey.nights.length, "night")} ${where}` : "No night on the road"}
            , with a {journey.risk}% chance of meeting something.
          </small>
        )}
        {journey && journey.rations > party.rations && (
          <small className="marks">
            The party has {counted(party.rations, "ration")}.
            {realm.here.people.length > 0 && " It buys more as it leaves, if it can."}
          </small>
        )}
        {journey && whyNot !== undefined && <small className="block">{whyNot}</small>}
        <Votes option={option} />
      </div>
      <div className="row nowrap" role="presentation" onClick={onDone}>
        {journey && table.me.role !== "spectator" && (
          <ActionButton
            className="primary grow"
            action={{ ...actionFor(table, option), disabled: whyNot !== undefined }}
          >
            <Footprints /> {mine ? "Take it back" : "Set out"}
          </ActionButton>
        )}
        <button>{journey ? "Cancel" : "Close"}</button>
      </div>
    </div>
  );
}
