import { Play } from "lucide-react";
import type { AdventurePlayView, OptionView } from "../../../kit/adventure-view.ts";
import { listed } from "../../../kit/phrase.ts";
import { Prompt } from "../../../kit/ui/prompt.tsx";
import { ActionButton } from "../../../kit/ui/table/action-button.tsx";
import { type Acting, type Offer, useActing } from "../../../kit/ui/table/actions.ts";
import { type AtTable, useTable, useTap } from "../../../kit/ui/table/context.ts";
import { Choice } from "./choice.tsx";
import { Hosting } from "./hosting.tsx";
import { Offers } from "./offers.tsx";
import { Votes } from "./option-face.tsx";
import { voteOn } from "./vote.ts";

function choicesIn({ me, party }: AtTable, play: AdventurePlayView) {
  const options = play.options.filter(({ kind }) => kind !== "fight");
  const own = party.filter(({ player, dead }) => player === me.id && !dead).map(({ name }) => name);
  const heroes = options.filter(({ kind }) => kind === "hero");
  const gathering = play.place === undefined;
  const begin = gathering && own.length > 0 ? options.find(({ kind }) => kind === "go") : undefined;
  const casting = gathering || heroes.length > 0;
  return { any: options.length > 0, own, gathering, begin, casting, rows: casting ? heroes : options };
}

export function optionActions(table: Acting, play: AdventurePlayView): Offer {
  const { begin, rows } = choicesIn(table, play);
  return [begin, ...rows].map((option) => option && voteOn(table, option).action);
}

/** What a player can do next. A fight's options sit with its orders instead. */
export function Choices({ play }: { play: AdventurePlayView }) {
  const { any, own, gathering, begin, casting, rows } = choicesIn(useTable(), play);
  if (!any) return null;
  return (
    <Prompt data-part="choosing" aria-label="Your options">
      <h2>{!casting ? "What do you do?" : own.length > 0 ? "Is the party ready?" : "Choose your heroes"}</h2>
      {casting && (
        <p className="muted">
          {own.length > 0 ? `You play ${listed(own)}.` : gathering ? "Take one, or several." : "Take one, and join in."}
        </p>
      )}
      {begin && <Begin option={begin} />}
      <Offers options={rows} Row={Choice} />
      <Standing play={play} />
      {gathering && <Hosting />}
    </Prompt>
  );
}

function Begin({ option }: { option: OptionView }) {
  const { mine, action } = voteOn(useActing(), option);
  return (
    <>
      <ActionButton className={mine ? "big" : "primary big"} aria-pressed={mine} action={action}>
        <Play /> {option.label}
      </ActionButton>
      <Votes option={option} />
    </>
  );
}

/** Whether an option has votes, and waits for more or for the Storyteller. The computer acts on others at once. */
export function isHeld({ view }: AtTable, { votes, together }: OptionView): boolean {
  const alone = Object.values(view.seats).filter(({ role }) => role === "player").length === 1;
  return votes.length > 0 && !(view.adventure.play?.computer && (alone || !together));
}

/** Why a choice has not happened yet. */
export function Standing({ play: { options, computer } }: { play: AdventurePlayView }) {
  const table = useTable();
  const tap = useTap();
  if (!options.some((option) => option.votes.includes(table.me.id) && isHeld(table, option))) return null;
  return (
    <div className="spread" role="status">
      <small>{computer ? "Waiting for the others to vote." : "Waiting for the Storyteller."}</small>
      <button className="quiet" onClick={() => tap({ type: "choose-option", option: null })}>
        Take it back
      </button>
    </div>
  );
}
