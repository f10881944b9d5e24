import { Prose } from "./prose.tsx";

interface Props {
  readonly theirs: string;
  readonly onKeepMine: () => void;
  readonly onTakeTheirs: () => void;
}

/** Shows what someone else saved while this was being written, so that neither text is lost unseen. */
export const Overtaken = ({ theirs, onKeepMine, onTakeTheirs }: Props) => (
  <div className="callout stack tight" role="status">
    <b>Someone else saved this while you were writing:</b>
    <Prose text={theirs} />
    <div className="row">
      <button type="button" onClick={onKeepMine}>
        Keep mine instead
      </button>
      <button type="button" onClick={onTakeTheirs}>
        Use theirs
      </button>
    </div>
  </div>
);
