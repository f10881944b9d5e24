import { Hand } from "lucide-react";
import type { OptionView } from "../../../kit/adventure-view.ts";
import { listed } from "../../../kit/phrase.ts";
import { useTable } from "../../../kit/ui/table/context.ts";
import offersStyles from "./offers.module.css";
import styles from "./option-face.module.css";

export type Doer = NonNullable<OptionView["doers"]>[number];

export function Votes({ option: { votes } }: { option: OptionView }) {
  const { view, me } = useTable();
  if (votes.length === 0) return null;
  const names = votes.map((seat) => (seat === me.id ? "you" : (view.seats[seat]?.name ?? "someone")));
  return (
    <small className={styles.votes} data-part="votes">
      <Hand /> Chosen by {listed(names)}
    </small>
  );
}

/** What an option's button says: the deed, who would try it and with what, and their chance. */
export function OptionFace({ option, doer, whyNot }: { option: OptionView; doer?: Doer; whyNot?: string }) {
  const facts = [doer?.name, option.means, option.text].filter(Boolean).join(" · ");
  return (
    <>
      <span className="grow">
        <span className={offersStyles.deed}>{option.label}</span>
        {facts !== "" && <small className="block">{facts}</small>}
        {whyNot !== undefined && <small className="block">{whyNot}</small>}
        <Votes option={option} />
      </span>
      {doer && whyNot === undefined && <strong>{doer.text}</strong>}
    </>
  );
}
