import { useState } from "react";
import { LongText, Text } from "../../../../src/kit/ui/fields.tsx";
import { type Aim, AimFields } from "../fields/wish.tsx";
import { useCompany } from "../table.ts";

/** The fields in which the Storyteller changes what a spell or a miracle does. */
export function useLastWord({ character, wish }: { character: string; wish: Aim & { text: string } }, dice: string) {
  const company = useCompany(character);
  const [text, setText] = useState("");
  const [aim, setAim] = useState<Aim>(wish);
  const [amount, setAmount] = useState("");
  const targets = aim.targets.filter((id) => company.some((each) => each.id === id));
  return {
    word: { text, intent: aim.intent, targets, amount: amount.trim() || undefined },
    fields: (
      <>
        <LongText
          label="What happens"
          placeholder={wish.text}
          rows={3}
          maxLength={5000}
          value={text}
          onChange={setText}
        />
        <AimFields caster={character} aim={aim} onChange={setAim} />
        {aim.intent !== "other" && (
          <Text
            label="How much, to each"
            hint="Dice, or a number such as the total of your own."
            placeholder={dice}
            value={amount}
            onChange={setAmount}
          />
        )}
      </>
    ),
  };
}
