import { useState } from "react";
import { refuse } from "../../../../src/kit/refusal.ts";
import { Choice } from "../../../../src/kit/ui/fields.tsx";
import { signed } from "../../../../src/kit/ui/numbers.ts";
import { useOwnMagic } from "../../../../src/kit/ui/table/context.ts";
import { Target } from "../../../../src/kit/ui/table/target.tsx";
import type { CharacterView } from "../../../../src/kit/view.ts";
import { type Doer, itemsFor, skillsFor } from "../../character/ratings.ts";
import type { Use } from "../../rules/actions.ts";

const none = { value: "", label: "None" };

/** The fields for one skill and one item. Until another is chosen, each is the best for the use, or the skill is `first`. */
export function useMeans(doer: Doer, use: Use, first?: string) {
  const [picks, setPicks] = useState<Partial<Record<Use, { skill?: string; item?: string }>>>({});
  const picked = picks[use] ?? {};
  const pick = (fields: typeof picked) => setPicks({ ...picks, [use]: { ...picked, ...fields } });
  const ownMagic = useOwnMagic();
  const [skills, items] = [skillsFor(doer, use).filter(({ spell }) => ownMagic || !spell), itemsFor(doer, use)];
  const wanted = picked.skill ?? skills.find(({ name }) => name === first)?.name;
  const skill = skills.find(({ name }) => name === (wanted ?? name));
  const item = items.find(({ id }) => id === (picked.item ?? id));
  return {
    means: { skill, item },
    called: { skill: skill?.name, item: item?.id },
    fields: (
      <div className="grid">
        <Choice
          label="Skill or spell"
          options={[none, ...skills.map(({ name, rank }) => ({ value: name, label: `${name} ${signed(rank)}` }))]}
          value={skill?.name ?? ""}
          onChange={(name) => pick({ skill: name })}
        />
        <Choice
          label="Item"
          options={[
            none,
            ...items.map(({ id, name, traits }) => ({ value: id, label: `${name} ${signed(traits.rank)}` })),
          ]}
          value={item?.id ?? ""}
          onChange={(id) => pick({ item: id })}
        />
      </div>
    ),
  };
}

/** The field for whom it is done to. `nobody` says why there is no one to choose, and `usual` who need not be chosen. */
export function useTarget(
  candidates: readonly CharacterView[],
  first: string | undefined,
  nobody: string,
  usual: (candidate: CharacterView) => boolean = () => true,
) {
  const [chosen, choose] = useState(first);
  const target = candidates.find(({ id }) => id === chosen) ?? candidates.find(usual);
  const whyNone = candidates.length > 0 ? "Choose a target." : nobody;
  return {
    target,
    whyNone: target ? undefined : whyNone,
    targetId: () => target?.id ?? refuse("not-found", whyNone),
    targetField: candidates.length > 0 && (
      <Target label="Target" among={candidates} value={target?.id} onChange={choose} />
    ),
  };
}
