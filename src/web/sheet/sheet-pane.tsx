import { Ellipsis, HandCoins, Plus, X } from "lucide-react";
import { ageAt } from "../../kit/calendar.ts";
import barStyles from "../../kit/ui/bar.module.css";
import { Bar } from "../../kit/ui/bar.tsx";
import { classes } from "../../kit/ui/classes.ts";
import { Opener } from "../../kit/ui/dialog.tsx";
import type { Opened } from "../../kit/ui/screens.ts";
import { ActionButton } from "../../kit/ui/table/action-button.tsx";
import { useActing } from "../../kit/ui/table/actions.ts";
import { useTable } from "../../kit/ui/table/context.ts";
import { Face } from "../../kit/ui/table/face.tsx";
import type { CharacterView } from "../../kit/view.ts";
import { FightChoices } from "../adventure/play/fight-choices.tsx";
import paneStyles from "../table/pane.module.css";
import { CarriedLight } from "./carried-light.tsx";
import { GearList } from "./gear-list.tsx";
import { HeroSwitch } from "./hero-switch.tsx";
import { NewCharacter } from "./new-character.tsx";
import { characterActions } from "./sheet-actions.tsx";
import { SheetNotes } from "./sheet-notes.tsx";
import styles from "./sheet-pane.module.css";

export function SheetPane() {
  const { selected, me, showStory } = useTable();
  return (
    <section className={classes(styles.sheet, paneStyles.pane)} data-part="sheet" aria-label="Sheet" tabIndex={0}>
      {selected && <HeroSwitch character={selected} />}
      {selected ? (
        <Sheet key={selected.id} character={selected} />
      ) : (
        <div className="empty">
          <p>
            {me.role === "player" ? "You have no character yet." : "Choose someone in the scene to see their sheet."}
          </p>
          {me.role === "player" && (
            <Opener className="primary" title="Choose a character" wide dialog={<NewCharacter />}>
              Choose one
            </Opener>
          )}
          <small className="on-desk">
            <kbd>Ctrl K</kbd> finds anything, and <kbd>?</kbd> lists the shortcuts.
          </small>
        </div>
      )}
      <FightChoices onChosen={showStory} />
    </section>
  );
}

function Sheet({ character }: { character: CharacterView }) {
  const table = useActing();
  const { view, screens } = table;
  const { manage, search } = characterActions(table, character);
  const { name, details, player, borrower, status } = character;
  const nameOf = (seat = "") => view.seats[seat]?.name;
  const facts = [
    details?.calling,
    details?.born !== undefined && `aged ${ageAt(view.campaign.now.time, details.born)}`,
    nameOf(player) && `played by ${nameOf(player) ?? ""}`,
    nameOf(borrower) && `lent to ${nameOf(borrower) ?? ""}`,
  ];
  return (
    <div className="stack">
      <div className="row nowrap">
        <Face of={character.id} name={name} grey={character.side !== "party"} />
        <div className="grow">
          <h2 data-long={name.length > 24}>{name}</h2>
          <small className="block">{facts.filter(Boolean).join(", ") || status}</small>
        </div>
        <ActionButton className="icon" labelled action={manage}>
          <Ellipsis />
        </ActionButton>
      </div>
      {details && (
        <div className={barStyles.meters}>
          {details.meters.map((meter) => (
            <div key={meter.key} role="group" aria-label={meter.name}>
              <span className="spread">
                {meter.name}
                <b>
                  {meter.value} / {meter.full}
                </b>
              </span>
              <Bar meter={meter} />
            </div>
          ))}
        </div>
      )}
      <Conditions character={character} />
      {screens.Aid && <screens.Aid character={character} />}
      <ActionButton labelled action={search}>
        <HandCoins /> Search
      </ActionButton>
      {details ? (
        <Details character={{ ...character, details }} />
      ) : (
        <p className="muted">Only the Storyteller knows their numbers.</p>
      )}
    </div>
  );
}

function Conditions({ character }: { character: CharacterView }) {
  const table = useActing();
  const { storyteller } = table;
  const { endConditions, addCondition, harm, override } = characterActions(table, character);
  const { conditions, down, status } = character;
  if (!storyteller && !down && conditions.length === 0) return null;
  return (
    <div className="row tight">
      {down && (
        <span className="badge" data-tone="fumble">
          {status}
        </span>
      )}
      {conditions.map((condition, index) =>
        storyteller ? (
          <ActionButton key={condition.name} className="chip" labelled action={endConditions[index]}>
            {condition.name} <X />
          </ActionButton>
        ) : (
          <span key={condition.name} className="badge">
            {condition.name}
          </span>
        ),
      )}
      <ActionButton className="quiet" action={addCondition}>
        <Plus /> Condition
      </ActionButton>
      <ActionButton className="quiet" action={harm} />
      <ActionButton className="quiet" action={override} />
    </div>
  );
}

function Details({ character }: { character: Opened }) {
  const { screens, magic } = useTable();
  return (
    <>
      <CarriedLight character={character} />
      {magic && <magic.Casting character={character} />}
      <screens.Sheet character={character} />
      {magic && <magic.Sheet character={character} />}
      <GearList character={character} />
      <SheetNotes character={character} />
    </>
  );
}
