import { Cross } from "lucide-react";
import type { CharacterView } from "../../../../src/kit/view.ts";
import { timeText } from "../../../../src/kit/calendar.ts";
import { useTable, useTap } from "../../../../src/kit/ui/table/context.ts";
import { useFight, type Hero } from "../types.ts";

export const needsAid = ({ status }: CharacterView): boolean => status === "bleeding" || status === "out";

/** First aid, for whoever is looking at someone who is down. */
export function Aid({ character }: { character: CharacterView }) {
  const { view, storyteller, characters, showStory } = useTable();
  const tap = useTap();
  const fight = useFight();
  const dies = (character as Partial<Hero>).details?.sheet.dies;
  if (dies !== undefined)
    return (
      <p className="secret-part small">Dies on {timeText(dies, view.campaign.table.months)}, unless healed by magic.</p>
    );
  if (!needsAid(character)) return null;

  const target = character.id;
  const helper = storyteller
    ? undefined
    : characters.find(({ played, down, scene }) => played && !down && scene === character.scene);
  if (!storyteller && !helper) return null;
  const tend = () =>
    tap(
      fight && helper
        ? { type: "roa.order", characters: [helper.id], kind: "tend", target }
        : { type: "roa.tend", character: helper?.id, target },
      showStory,
    );
  return (
    <button className={character.status === "bleeding" ? "primary" : undefined} onClick={tend}>
      <Cross /> Give first aid{fight && helper && " this round"}
    </button>
  );
}

/** Bleeding cannot wait for anyone to think of opening a sheet. */
export function BleedingBanner() {
  const { characters } = useTable();
  return characters
    .filter(({ side, status }) => side === "party" && status === "bleeding")
    .map((character) => (
      <div key={character.id} className="banner">
        <p className="grow">
          <b>{character.name} is bleeding</b>
          <small className="block">1 health a minute, until someone helps.</small>
        </p>
        <Aid character={character} />
      </div>
    ));
}
