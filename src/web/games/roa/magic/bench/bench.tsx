import type { Hero } from "../../types.ts";

export default function Bench({ character }: { character: Hero }) {
  return <p>{character.name}</p>;
}
