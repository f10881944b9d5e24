import { useState } from "react";
import { ageAt } from "../../kit/calendar.ts";
import { DialogForm, useClose } from "../../kit/ui/dialog.tsx";
import { Choice, optionsFrom, Text } from "../../kit/ui/fields.tsx";
import { wholeFrom } from "../../kit/ui/numbers.ts";
import { ConfirmCommand } from "../../kit/ui/table/confirm-command.tsx";
import { useTable, useTap } from "../../kit/ui/table/context.ts";
import type { CharacterView } from "../../kit/view.ts";
import { Papers } from "./papers.tsx";
import { Service } from "./service.tsx";

/** The rarer things to do with a character. */
export default function Manage({ character }: { character: CharacterView }) {
  const { view, me, storyteller, send } = useTable();
  const tap = useTap();
  const close = useClose();
  const { id, side, hidden, player = "", borrower = "" } = character;
  // Only what was typed is sent, so that someone else's change to another field stays.
  const [typed, setTyped] = useState<{ name?: string; calling?: string; age?: string }>({});
  const players = optionsFrom(Object.values(view.seats).filter(({ role }) => role === "player"));
  const born = character.details?.born;
  async function save() {
    const age = typed.age?.trim() ? wholeFrom(typed.age, "Age") : undefined;
    if (Object.keys(typed).length > 0) await send({ type: "describe-character", character: id, ...typed, age });
  }

  return (
    <div className="stack loose">
      <DialogForm submit="Save" onSubmit={save}>
        <Text
          label="Name"
          required
          maxLength={80}
          value={typed.name ?? character.name}
          onChange={(name) => setTyped({ ...typed, name })}
        />
        <Text
          label="Calling"
          maxLength={80}
          value={typed.calling ?? character.details?.calling ?? ""}
          onChange={(calling) => setTyped({ ...typed, calling })}
        />
        <Text
          label="Age"
          inputMode="numeric"
          value={typed.age ?? (born === undefined ? "" : String(ageAt(view.campaign.now.time, born)))}
          onChange={(age) => setTyped({ ...typed, age })}
        />
      </DialogForm>
      <Papers character={character} />
      {storyteller && side === "party" && (
        <Choice
          label="Played by"
          options={[{ value: "", label: "The Storyteller" }, ...players]}
          value={player}
          onChange={(seat) => tap({ type: "give-character", character: id, seat: seat || null })}
        />
      )}
      {player !== "" && (storyteller || player === me.id) && (
        <Choice
          label="Lent to"
          hint="A borrower can act and roll for this character too, as when its player misses an evening."
          options={[{ value: "", label: "Nobody" }, ...players.filter(({ value }) => value !== player)]}
          value={borrower}
          onChange={(seat) => tap({ type: "lend-character", character: id, seat: seat || null })}
        />
      )}
      <Service character={character} />
      {storyteller && (
        <div className="row">
          {side === "foe" && (
            <button onClick={() => tap({ type: "set-hidden", character: id, hidden: !hidden }, close)}>
              {hidden ? "Reveal to the players" : "Hide from the players"}
            </button>
          )}
          <ConfirmCommand
            className="danger"
            title={`Remove ${character.name}?`}
            warning="Their sheet, their notes and all that they carry go too."
            submit="Remove them"
            sends={{ type: "remove-character", character: id }}
            then={close}
          >
            Remove from play
          </ConfirmCommand>
        </div>
      )}
    </div>
  );
}
