import { bareName, characterKey, kindKey, type Subject, subjectOf } from "../../pictures/names.ts";
import { Disc, Pictured } from "../pictures/disc.tsx";
import { colourOf, colourOfName, GREY } from "./colours.ts";
import { useTable } from "./context.ts";
import { usePortrait } from "./fetched.ts";

interface Props {
  /** A character in the view. */
  readonly of?: string;
  readonly name: string;
  /** For someone who is not in the view. */
  readonly grey?: boolean;
}

const Portrayed = ({ of, colour }: { of: string; colour: string }) => <Disc src={usePortrait(of)} colour={colour} />;

/** Someone's own portrait or picture, or else their kind's. It is as wide as `--face`. */
export function Face({ of = "", name, grey }: Props) {
  const { view } = useTable();
  const character = view.characters[of];
  const colour = character ? colourOf(view, of) : grey ? GREY : colourOfName(name);
  if (view.portraits[of] !== undefined) return <Portrayed of={of} colour={colour} />;
  const subject: Subject = character ? subjectOf(character) : { kind: "creature", name: bareName(name) };
  const chosen = view.pictures[characterKey(of)] ?? view.pictures[kindKey(subject)];
  return <Pictured subject={subject} chosen={chosen} colour={colour} />;
}
