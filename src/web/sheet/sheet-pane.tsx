import { Ellipsis, Plus, X } from "lucide-react";
import { lazy } from "react";
import type { CharacterView } from "../../kit/view.ts";
import { ageAt } from "../../kit/calendar.ts";
import { FightChoices } from "../adventure/play/fight-choices.tsx";
import type { Opened } from "../../kit/ui/screens.ts";
import { useTable, useTap } from "../../kit/ui/table/context.ts";
import { Avatar } from "../../kit/ui/avatar.tsx";
import { Bar } from "../../kit/ui/bar.tsx";
import { Opener } from "../../kit/ui/dialog.tsx";
import { GearList } from "./gear-list.tsx";
import { HeroSwitch } from "./hero-switch.tsx";
import { SearchFallen } from "./search-fallen.tsx";
import { SheetNotes } from "./sheet-notes.tsx";

const Manage = lazy(() => import("./manage.tsx"));
const AddCondition = lazy(() => import("./add-condition.tsx"));

export function SheetPane() {
  const { selected, me, screens, showStory } = useTable();
  return (
    <section className="sheet pane" aria-label="Sheet" tabIndex={0}>
      {selected && <HeroSwitch character={selected} />}
      {selected ? (
        <Sheet key={selected.id} character={selected} />
      ) : (
        <div className="empty">
          <p>
            {me.role === "player" ? "You have no character yet." : "Choose someone in the scene to see their sheet."}
          </p>
          {me.role === "player" && (
            <Opener className="primary" title="Choose a character" wide dialog={<screens.NewCharacter />}>
              Choose one
            </Opener>
          )}
          <small className="on-desk">
            <kbd>Ctrl K</kbd> finds anything, and <kbd>?</kbd> lists the shortcuts.
          </small>
        </div>
      )}
      <FightChoices onChosen={showStory} repeated />
    </section>
  );
}

function Sheet({ character }: { character: CharacterView }) {
  const { view, screens } = useTable();
  const { name, details, played, player, borrower, status } = character;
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
        <Avatar name={name} grey={character.side !== "party"} portrait={view.portraits[character.id]} />
        <div className="grow">
          <h2 data-long={name.length > 24}>{name}</h2>
          <small className="block">{facts.filter(Boolean).join(", ") || status}</small>
        </div>
        {played && (
          <Opener
            className="icon"
            title={name}
            aria-label={`More for ${name}`}
            dialog={<Manage character={character} />}
          >
            <Ellipsis />
          </Opener>
        )}
      </div>
      {details && (
        <div className="meters">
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
      <SearchFallen character={character} />
      {details ? (
        <Details character={{ ...character, details }} />
      ) : (
        <p className="muted">Only the Storyteller knows their numbers.</p>
      )}
    </div>
  );
}

function Conditions({ character }: { character: CharacterView }) {
  const { storyteller, screens } = useTable();
  const tap = useTap();
  const { id, name, conditions, down, status, details } = character;
  if (!storyteller && !down && conditions.length === 0) return null;
  return (
    <div className="row tight">
      {down && (
        <span className="badge" data-tone="fumble">
          {status}
        </span>
      )}
      {conditions.map((condition) =>
        storyteller ? (
          <button
            key={condition.name}
            className="chip"
            aria-label={`End ${condition.name}`}
            onClick={() => tap({ type: "set-condition", character: id, name: condition.name, on: false })}
          >
            {condition.name} <X />
          </button>
        ) : (
          <span key={condition.name} className="badge">
            {condition.name}
          </span>
        ),
      )}
      {storyteller && details && (
        <>
          <Opener className="quiet" title={`A condition for ${name}`} dialog={<AddCondition character={id} />}>
            <Plus /> Condition
          </Opener>
          <Opener
            className="quiet"
            title={`Harm ${name}`}
            dialog={<screens.Harm character={{ ...character, details }} />}
          >
            Harm
          </Opener>
          <Opener
            className="quiet"
            title={`Override ${name}`}
            dialog={<screens.EditNumbers character={{ ...character, details }} />}
          >
            Override
          </Opener>
        </>
      )}
    </div>
  );
}

function Details({ character }: { character: Opened }) {
  const { screens, magic } = useTable();
  return (
    <>
      {magic && <magic.Casting character={character} />}
      <screens.Sheet character={character} />
      {magic && <magic.Sheet character={character} />}
      <GearList character={character} />
      <SheetNotes character={character} />
    </>
  );
}
