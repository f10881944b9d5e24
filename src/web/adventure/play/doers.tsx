import { useClose } from "../../../kit/ui/dialog.tsx";
import type { Doer } from "./option-face.tsx";

/** In a dialog: those who could try, each with their chance. */
export function Doers({ doers, onPick }: { doers: readonly Doer[]; onPick: (character: string) => void }) {
  const close = useClose();
  function pick(character: string) {
    close();
    onPick(character);
  }
  return (
    <ul className="choices" aria-label="Who tries">
      {doers.map(({ id, name, text, whyNot }) => (
        <li key={id}>
          <button className="line" disabled={whyNot !== undefined} onClick={() => pick(id)}>
            <span className="grow">
              <b>{name}</b> {whyNot !== undefined && <small className="block">{whyNot}</small>}
            </span>
            {whyNot === undefined && <strong>{text}</strong>}
          </button>
        </li>
      ))}
    </ul>
  );
}
