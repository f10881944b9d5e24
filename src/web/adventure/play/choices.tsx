import { Play } from "lucide-react";
import type { AdventurePlayView, OptionView } from "../../../kit/view.ts";
import { listed } from "../../../kit/phrase.ts";
import { useTable, useTap } from "../../../kit/ui/table/context.ts";
import { Choice } from "./choice.tsx";
import { Hosting } from "./hosting.tsx";
import { Offers } from "./offers.tsx";
import { Votes } from "./option-face.tsx";
import { useVote } from "./use-vote.ts";

/** What a player can do next. A fight's options sit with its orders instead. */
export function Choices({ play }: { play: AdventurePlayView }) {
  const { me, party } = useTable();
  const options = play.options.filter(({ kind }) => kind !== "fight");
  if (options.length === 0) return null;
  const own = party.filter(({ player, dead }) => player === me.id && !dead).map(({ name }) => name);
  const heroes = options.filter(({ kind }) => kind === "hero");
  const gathering = play.place === undefined;
  const begin = gathering ? options.find(({ kind }) => kind === "go") : undefined;
  const casting = gathering || heroes.length > 0;
  return (
    <section className="prompt choosing stack tight" aria-label="Your options">
      <h2>{!casting ? "What do you do?" : own.length > 0 ? "Is the party ready?" : "Choose your heroes"}</h2>
      {casting && (
        <p className="muted">
          {own.length > 0 ? `You play ${listed(own)}.` : gathering ? "Take one, or several." : "Take one, and join in."}
        </p>
      )}
      {begin && own.length > 0 && <Begin option={begin} />}
      <Offers options={casting ? heroes : options} Row={Choice} />
      <Standing play={play} />
      {gathering && <Hosting />}
    </section>
  );
}

function Begin({ option }: { option: OptionView }) {
  const { mine, toggle } = useVote(option);
  return (
    <>
      <button className={mine ? "big" : "primary big"} aria-pressed={mine} onClick={() => toggle()}>
        <Play /> {option.label}
      </button>
      <Votes option={option} />
    </>
  );
}

/** Why a choice has not happened yet. */
function Standing({ play: { options, computer } }: { play: AdventurePlayView }) {
  const { me, view } = useTable();
  const tap = useTap();
  const chosen = options.find(({ votes }) => votes.includes(me.id));
  const alone = Object.values(view.seats).filter(({ role }) => role === "player").length === 1;
  // The computer acts on these at once.
  if (!chosen || (computer && (alone || !chosen.together))) return null;
  return (
    <div className="spread" role="status">
      <small>{computer ? "Waiting for the others to vote." : "Waiting for the Storyteller."}</small>
      <button className="quiet" onClick={() => tap({ type: "choose-option", option: null })}>
        Take it back
      </button>
    </div>
  );
}
