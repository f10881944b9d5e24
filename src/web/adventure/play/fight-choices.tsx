import type { OptionView } from "../../../kit/view.ts";
import { useTable } from "../../../kit/ui/table/context.ts";
import { usePlay } from "../use-play.ts";
import { Votes } from "./option-face.tsx";
import { useVote } from "./use-vote.ts";

/** Beside the game's own orders: fighting on with them as they stand, or running. The palette skips a `repeated` set. */
export function FightChoices({ onChosen, repeated }: { onChosen: () => void; repeated?: true }) {
  const { me } = useTable();
  const options = usePlay()?.options.filter(({ kind }) => kind === "fight") ?? [];
  if (me.role !== "player" || options.length === 0) return null;
  return (
    <div className="fight-choices" role="group" aria-label="Fight or run" data-unlisted={repeated} onClick={onChosen}>
      {options.map((option) => (
        <FightChoice key={option.id} option={option} />
      ))}
    </div>
  );
}

function FightChoice({ option }: { option: OptionView }) {
  const { mine, toggle } = useVote(option);
  return (
    <button
      className={option.together || mine ? undefined : "primary"}
      aria-pressed={mine}
      aria-keyshortcuts={option.together ? undefined : "F"}
      onClick={() => toggle()}
    >
      {option.label}
      <Votes option={option} />
    </button>
  );
}
