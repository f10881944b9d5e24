import { owedAt } from "../../campaign/time/upkeep.ts";
import { dateText, nextMonth } from "../../kit/calendar.ts";
import { moneyText } from "../../kit/money.ts";
import { Chapter } from "../../kit/ui/chapter.tsx";
import { useTable, useTap } from "../../kit/ui/table/context.ts";
import { Face } from "../../kit/ui/table/face.tsx";
import type { CharacterView } from "../../kit/view.ts";

export function Followers() {
  const { party, storyteller } = useTable();
  const kept = party.filter(({ follower, details, dead }) => !dead && (follower || details?.keep));
  if (kept.length === 0 && !storyteller) return null;
  return (
    <Chapter title="Followers and keep">
      {kept.length === 0 ? (
        <p className="muted">Nobody. To take on a hireling or a mount, open More on their sheet and choose Hire.</p>
      ) : (
        <ul className="lines">
          {kept.map((character) => (
            <Follower key={character.id} character={character} />
          ))}
        </ul>
      )}
    </Chapter>
  );
}

function Follower({ character: { id, name, played, details } }: { character: CharacterView }) {
  const { view } = useTable();
  const tap = useTap();
  const { now, table } = view.campaign;
  const keep = details?.keep;
  const owed = keep ? owedAt(keep, now.time) : 0;
  return (
    <li className="line">
      <Face of={id} name={name} />
      <span className="grow">
        <b>{name}</b>
        {keep && (
          <>
            <small className="block">
              {moneyText(keep.daily)} a day, from {view.characters[keep.payer]?.name ?? "the stash"}
            </small>
            <small className="block">
              {owed > 0 ? `${moneyText(owed)} owed, due` : "Paid up. Next due"} on{" "}
              {dateText(nextMonth(now.time), table.months)}
            </small>
          </>
        )}
      </span>
      {played && owed > 0 && (
        <button
          className="chip"
          aria-label={`Pay now for ${name}`}
          onClick={() => tap({ type: "pay-keep", character: id })}
        >
          Pay now
        </button>
      )}
    </li>
  );
}
