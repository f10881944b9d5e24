import type { TallyView } from "../../../../src/kit/tally.ts";
import { Working } from "../../../../src/kit/ui/working.tsx";
import { percentFor } from "../../rules/casting.ts";

export const Chance = ({ needed }: { needed: TallyView }) => (
  <div className="roll" role="status" aria-label="Chance">
    <span className="face" data-tone={needed.total > 0 ? undefined : "fumble"}>
      {percentFor(needed.total)}%
    </span>
    <div>
      <div>{needed.total > 0 ? `Needs ${needed.total} or less on 1D20` : "It is sure to fail"}</div>
      <small>
        <Working tally={needed} />
      </small>
    </div>
  </div>
);
