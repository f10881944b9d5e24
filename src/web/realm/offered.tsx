import type { OptionView } from "../../kit/adventure-view.ts";
import { Opener } from "../../kit/ui/dialog.tsx";
import { type Acting, type Action, useActing } from "../../kit/ui/table/actions.ts";
import { rulingOn } from "../adventure/booklet/actions.ts";
import { Ruling } from "../adventure/booklet/ruling.tsx";
import { Choice } from "../adventure/play/choice.tsx";
import { Doers } from "../adventure/play/doers.tsx";
import offersStyles from "../adventure/play/offers.module.css";
import { OptionFace } from "../adventure/play/option-face.tsx";
import { voteOn } from "../adventure/play/vote.ts";

/** A player votes for an option, and a Storyteller takes it. */
export const actionFor = (table: Acting, option: OptionView): Action =>
  table.storyteller ? rulingOn(table, option).action : voteOn(table, option).action;

/** One option, for whoever is looking. A lesson asks who is to have it, since the ablest may need it least. */
export function Offered({ option }: { option: OptionView }) {
  const table = useActing();
  const { mine, own, choose } = voteOn(table, option);
  if (!option.id.includes("/study/") || own.length < 2 || option.votes.length > 0 || mine)
    return table.storyteller ? <Ruling option={option} /> : <Choice option={option} />;
  const teach = (character: string) =>
    table.storyteller ? rulingOn(table, option).take({ character }) : choose(character);
  return (
    <Opener
      className="line"
      title={`Who will study ${option.means ?? ""}?`}
      dialog={<Doers doers={own} onPick={teach} />}
    >
      <OptionFace option={{ ...option, means: undefined }} />
    </Opener>
  );
}

export const OfferList = ({ options }: { options: readonly OptionView[] }) =>
  options.length > 0 && (
    <div className={offersStyles.offerGroup}>
      <ul className="choices">
        {options.map((option) => (
          <li key={option.id}>
            <Offered option={option} />
          </li>
        ))}
      </ul>
    </div>
  );
