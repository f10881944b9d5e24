import { Avatar } from "../avatar.tsx";
import { colourOf } from "./colours.ts";
import { useTable } from "./context.ts";
import { usePortrait } from "./fetched.ts";

interface Props {
  /** A character in the view. */
  readonly of?: string;
  readonly name: string;
  /** For someone who is not in the view. */
  readonly grey?: boolean;
}

const Portrayed = ({ of, ...avatar }: Props) => <Avatar {...avatar} portrait={usePortrait(of)} />;

export function Face({ of = "", ...avatar }: Props) {
  const { view } = useTable();
  const colour = of in view.characters ? colourOf(view, of) : undefined;
  return view.portraits[of] === undefined ? <Avatar {...avatar} colour={colour} /> : <Portrayed of={of} {...avatar} />;
}
