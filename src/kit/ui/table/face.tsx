import { Avatar } from "../avatar.tsx";
import { useTable } from "./context.ts";
import { usePortrait } from "./fetched.ts";

interface Props {
  /** A character in the view. */
  readonly of?: string;
  readonly name: string;
  readonly grey?: boolean;
}

const Portrayed = ({ of, ...avatar }: Props) => <Avatar {...avatar} portrait={usePortrait(of)} />;

export function Face({ of = "", ...avatar }: Props) {
  return useTable().view.portraits[of] === undefined ? <Avatar {...avatar} /> : <Portrayed of={of} {...avatar} />;
}
