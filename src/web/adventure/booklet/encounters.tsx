import { Swords } from "lucide-react";
import type { Encounter } from "../../../documents/adventures/format.ts";
import { Prose } from "../../../kit/ui/prose.tsx";
import { Odds } from "./odds.tsx";
import { Consequences, Secret, Thing } from "./pieces.tsx";
import { TurnTo } from "./turn-to.tsx";
import { encounterWords } from "./words.ts";

export const Encounters = ({ encounters }: { encounters: readonly Encounter[] }) =>
  encounters.map((encounter) => {
    const { name, text, notes, won, lost, fled } = encounter;
    const stage = (
      <TurnTo page={{ encounter: name }}>
        <Swords /> Stage
      </TurnTo>
    );
    return (
      <Thing key={name} name={name} facts={encounterWords(encounter)} done="Won" tools={stage}>
        <Odds encounter={name} />
        <Secret text={notes} />
        {(text ?? won ?? lost ?? fled) && (
          <details className="fold">
            <summary>How it begins and ends</summary>
            {text !== undefined && <Prose text={text} />}
            <Consequences title="If they win" list={won} />
            <Consequences title="If they lose" list={lost} />
            <Consequences title="If they flee" list={fled} />
          </details>
        )}
      </Thing>
    );
  });
