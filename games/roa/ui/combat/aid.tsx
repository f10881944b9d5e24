import { Cross } from "lucide-react";
import { timeText } from "../../../../src/kit/calendar.ts";
import { ActionButton } from "../../../../src/kit/ui/table/action-button.tsx";
import { type Acting, type Action, useActing } from "../../../../src/kit/ui/table/actions.ts";
import { type AtTable, useTable } from "../../../../src/kit/ui/table/context.ts";
import type { CharacterView } from "../../../../src/kit/view.ts";
import { PowersMet } from "../powers/powers.tsx";
import { type Hero, roaOf } from "../types.ts";

export const needsAid = ({ status }: CharacterView): boolean => status === "bleeding" || status === "out";

const diesAt = (character: CharacterView) => (character as Partial<Hero>).details?.sheet.dies;

export function aidAction(table: Acting, character: CharacterView): Action | false {
  const { storyteller, characters, showStory, tap } = table;
  if (diesAt(character) !== undefined || !needsAid(character)) return false;
  const target = character.id;
  const helper = storyteller
    ? undefined
    : characters.find(({ played, down, scene }) => played && !down && scene === character.scene);
  if (!storyteller && !helper) return false;
  if (roaOf(table).fight && helper) {
    const run = () => tap({ type: "roa.order", characters: [helper.id], kind: "tend", target }, showStory);
    return { name: "Give first aid this round", id: target, run };
  }
  return {
    name: "Give first aid",
    id: target,
    run: () => tap({ type: "roa.tend", character: helper?.id, target }, showStory),
  };
}

/** First aid, for whoever is looking at someone who is down. */
function Aid({ character }: { character: CharacterView }) {
  const table = useActing();
  const { months } = table.view.campaign.table;
  const dies = diesAt(character);
  if (dies !== undefined)
    return <p className="secret-part small">Dies on {timeText(dies, months)}, unless healed by magic.</p>;
  const aid = aidAction(table, character);
  return (
    aid && (
      <ActionButton className={character.status === "bleeding" ? "primary" : undefined} action={aid}>
        <Cross /> {aid.name}
      </ActionButton>
    )
  );
}

/** What anyone can do for a character, and has seen of them, without their sheet. */
export const Onlooking = ({ character }: { character: CharacterView }) => (
  <>
    <Aid character={character} />
    <PowersMet character={character} />
  </>
);

export const bleeding = ({ characters }: AtTable): CharacterView[] =>
  characters.filter(({ side, status }) => side === "party" && status === "bleeding");

/** Bleeding cannot wait for anyone to think of opening a sheet. */
export function BleedingBanner() {
  return bleeding(useTable()).map((character) => (
    <div key={character.id} className="banner">
      <p className="grow">
        <b>{character.name} is bleeding</b>
        <small className="block">1 health a minute, until someone helps.</small>
      </p>
      <Aid character={character} />
    </div>
  ));
}
