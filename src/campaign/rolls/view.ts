import type { Link } from "../../dice/proof.ts";
import { listing } from "../engine/projection/section.ts";
import type { Chain } from "./state.ts";

export const chainsSection = listing({ from: ({ state }) => state.table.chains, build: (_, chain) => linkOf(chain) });

export const linkOf = ({ number, commitment, digest, moved }: Chain): Link => ({
  number,
  commitment,
  digest,
  ...(moved !== undefined && { moved }),
});
