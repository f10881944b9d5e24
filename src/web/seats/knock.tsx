import { useTable, useTap } from "../../kit/ui/table/context.ts";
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

/** One at a time, so that they never crowd a phone. */
export function FirstKnock() {
  const tap = useTap();
  const [[knock, asking] = []] = Object.entries(useTable().view.knocks);
  return (
    knock !== undefined && asking && <Knock {...asking} onAnswer={(yes) => tap({ type: "answer-knock", knock, yes })} />
  );
}
