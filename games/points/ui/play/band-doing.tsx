import { BandDeeds } from "../../../../src/kit/ui/table/band-doing.tsx";
import type { CharacterView } from "../../../../src/kit/view.ts";
import { usePoints } from "../types.ts";

const [WAITING, DONE] = [
  { one: "has yet to act", many: "have yet to act" },
  { one: "has acted", many: "have acted" },
];

export function BandDoing({ band }: { band: readonly CharacterView[] }) {
  const { fight } = usePoints();
  const fighters = band.filter(({ down, hidden, side }) => !down && !hidden && side === "foe");
  return fight && <BandDeeds deeds={fighters.map(({ id }) => (fight.yetToAct.includes(id) ? WAITING : DONE))} />;
}
