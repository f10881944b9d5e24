import type { Hero } from "../../types.ts";

export default function Forge({ character }: { character: Hero }) {
  return <p>{character.name}</p>;
}
