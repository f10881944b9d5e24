import { Emblem } from "../../../../src/kit/ui/pictures/emblem.tsx";
import { ActionButton } from "../../../../src/kit/ui/table/action-button.tsx";
import { useOwnMagic } from "../../../../src/kit/ui/table/context.ts";
import { bestAttacks, type Ranked } from "../../character/ratings.ts";
import { line } from "../describe.ts";
import { acting, type Start } from "../play/act-button.tsx";
import { doerFrom, type Hero } from "../types.ts";

/** The spells of someone whose best attack or best skill is magic. Anyone else's stay among their skills. */
export function useLeadingSpells(character: Hero) {
  const skills = character.details.sheet.skills.filter(({ rank }) => rank > 0);
  const spells = skills.filter(({ spell }) => spell);
  const caster =
    bestAttacks(doerFrom(character))[0]?.kind === "magic" ||
    spells.some((spell) => skills.every(({ rank }) => rank <= spell.rank));
  return useOwnMagic() && caster ? spells : [];
}

/** A spell opens at what it is for. */
function startFor({ name: trait, uses }: Pick<Ranked, "name" | "uses">): Start {
  if (uses.includes("magic")) return { deed: "attack", kind: "magic", trait };
  if (uses.includes("healing")) return { deed: "heal", trait };
  return { deed: uses.includes("boost") ? "boost" : "task", trait };
}

const purposes = { attack: "attacks", heal: "heals", boost: "boosts", task: undefined };

export function LeadingSpells({ character }: { character: Hero }) {
  const spells = useLeadingSpells(character);
  if (spells.length === 0) return null;
  return (
    <div>
      <h3 className="label">Spells</h3>
      <ul className="lines" aria-label="Spells">
        {spells.map((spell) => {
          const { name, rank, title } = spell;
          const start = startFor(spell);
          return (
            <li key={name}>
              <ActionButton className="line" action={acting(name, character, start)}>
                <Emblem kind="spell" name={name} />
                <span className="grow">
                  <b>{name}</b> <small>{line([purposes[start.deed], title && `guild title: ${title}`])}</small>
                </span>{" "}
                <strong>+{rank}</strong>
              </ActionButton>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
