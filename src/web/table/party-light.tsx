import { Flame } from "lucide-react";
import { MINUTE } from "../../kit/time.ts";
import { useTable } from "../../kit/ui/table/context.ts";

/** `20 min`, `5 h 40 min` */
function shortSpan(seconds: number): string {
  const minutes = Math.ceil(seconds / MINUTE);
  const [hours, rest] = [Math.floor(minutes / 60), minutes % 60];
  return [hours > 0 && `${hours} h`, (rest > 0 || hours === 0) && `${rest} min`].filter(Boolean).join(" ");
}

/** Of the party's lights in this scene, the one that will burn longest, as far as this seat knows. */
export function PartyLight() {
  const { view, characters } = useTable();
  const [light] = characters
    .flatMap(({ side, light }) => (side === "party" && light?.burning ? [light] : []))
    .toSorted((a, b) => (b.until ?? 0) - (a.until ?? 0));
  if (!light) return null;
  return (
    <small className="clip" data-part="party-light">
      <Flame /> {light.name}
      {light.until === undefined ? " burning" : `, ${shortSpan(light.until - view.campaign.now.time)}`}
      {light.until !== undefined && <span className="spoken"> left</span>}
    </small>
  );
}
