import { optionsFrom, Picks, Text } from "../../../../src/kit/ui/fields.tsx";
import { Switcher } from "../../../../src/kit/ui/switcher.tsx";
import { useDraft } from "../../../../src/kit/ui/table/context.ts";
import type { CircleView } from "../../view.ts";
import { useCompany } from "../table.ts";

export interface Aim {
  readonly intent: CircleView["wish"]["intent"];
  readonly targets: readonly string[];
}

const intents = [
  { value: "other", label: "Neither" },
  { value: "harm", label: "Harm" },
  { value: "heal", label: "Heal" },
] as const;

export function AimFields({ caster, aim, onChange }: { caster: string; aim: Aim; onChange: (aim: Aim) => void }) {
  const company = useCompany(caster);
  return (
    <>
      <fieldset>
        <legend>Does it harm or heal?</legend>
        <Switcher
          label="Intent"
          options={intents}
          value={aim.intent}
          // Those who were picked to be healed are not thereby picked to be harmed.
          onChange={(intent) => onChange({ intent, targets: intent === aim.intent ? aim.targets : [] })}
        />
      </fieldset>
      {aim.intent !== "other" && (
        <Picks
          label="Whom"
          options={optionsFrom(company)}
          value={aim.targets}
          onChange={(targets) => onChange({ ...aim, targets })}
        />
      )}
    </>
  );
}

const blank: Aim & { wish: string } = { wish: "", intent: "other", targets: [] };

/** The fields for what a caster wants. They outlast a closed dialog. */
export function useWish(caster: string) {
  const [draft, setDraft] = useDraft(`wish/${caster}`, blank);
  const company = useCompany(caster);
  const { wish, intent } = draft;
  const targets = draft.targets.filter((id) => intent !== "other" && company.some((each) => each.id === id));
  return {
    wanted: { wish, intent, targets },
    clear: () => setDraft(undefined),
    fields: (
      <>
        <Text
          label="The wish"
          placeholder="What should happen?"
          required
          maxLength={500}
          value={wish}
          onChange={(typed) => setDraft({ ...draft, wish: typed })}
        />
        <AimFields caster={caster} aim={draft} onChange={(aim) => setDraft({ ...draft, ...aim })} />
      </>
    ),
  };
}
