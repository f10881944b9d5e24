import { api } from "../../kit/ui/api.ts";
import { stored } from "../../kit/ui/stored.ts";
import { useTable, useTap } from "../../kit/ui/table/context.ts";
import { complain } from "../../kit/ui/toasts.tsx";
import { useLive } from "../table/use-live.ts";

interface Props {
  readonly name: string;
  readonly code: number;
  /** The campaign, where there may be several. */
  readonly where?: string;
  readonly onAnswer: (yes: boolean) => void;
}

export const Knock = ({ name, code, where, onAnswer }: Props) => (
  <div className="callout spread" role="status">
    <p>
      Someone asks for <b>{name}</b>’s seat{where === undefined ? "" : ` in ${where}`}. Their screen shows <b>{code}</b>
      .
    </p>
    <div className="row">
      <button onClick={() => onAnswer(false)}>No</button>
      <button onClick={() => onAnswer(true)}>Yes, it is {name}</button>
    </div>
  </div>
);

/** One at a time, so that they never crowd a phone. A host who plays under the computer answers here too. */
export function FirstKnock() {
  const tap = useTap();
  const { view, storyteller } = useTable();
  const { campaign } = useLive().connection.seat;
  const [[knock, asking] = []] = Object.entries(view.knocks);
  const hostKey = stored<string>("host-key", "");
  if (knock === undefined || !asking || (!storyteller && hostKey === "")) return null;
  const answer = (yes: boolean) =>
    storyteller
      ? tap({ type: "answer-knock", knock, yes })
      : void api(`/campaigns/${campaign}/knocks`, hostKey, { knock, yes }).catch(complain);
  return <Knock {...asking} onAnswer={answer} />;
}
