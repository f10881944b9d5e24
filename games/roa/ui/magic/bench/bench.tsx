import { refuse } from "../../../../../src/kit/refusal.ts";
import { classes } from "../../../../../src/kit/ui/classes.ts";
import { DialogForm } from "../../../../../src/kit/ui/dialog.tsx";
import { Choice, optionsFrom } from "../../../../../src/kit/ui/fields.tsx";
import { Switcher } from "../../../../../src/kit/ui/switcher.tsx";
import { useTable } from "../../../../../src/kit/ui/table/context.ts";
import { type Hero, useRoa } from "../../types.ts";
import styles from "./bench.module.css";
import { kinds, spellOptions, useBenchDraft } from "./draft.ts";
import { forecast } from "./forecast.ts";
import { ItemFields } from "./item-fields.tsx";
import { Castings, Totals } from "./summary.tsx";

const unchosen = { value: "", label: "Choose…" };

/** A first guess, from a thing's name. */
const formOf = (name = "") =>
  (["ring", "wand", "staff"] as const).find((form) => name.toLowerCase().split(" ").at(-1) === form) ?? "other";

export default function Bench({ character }: { character: Hero }) {
  const { send } = useTable();
  const { surroundings } = useRoa();
  const { draft, set, forget } = useBenchDraft(character);
  const { sheet, belongings } = character.details;
  if (sheet.spells.length === 0)
    return <p className="empty">{character.name} knows no spell to put into anything. Research one at the forge.</p>;

  const { kind, spell, component, belonging, plan } = draft;
  const things = belongings.filter(({ quantity, fixed }) => quantity > 0 && !fixed);
  const foreseen = forecast(draft, sheet, surroundings);

  async function begin() {
    if (kind === "item" && belonging === "") refuse("invalid", "Choose what to enchant.");
    if (kind !== "item" && component === "") refuse("invalid", "Choose a rare component.");
    await send(
      kind === "item"
        ? { type: "roa.enchant", character: character.id, belonging, plan }
        : { type: "roa.brew", character: character.id, kind, spell, component },
    );
    forget();
  }
  return (
    <div className={styles.bench}>
      <DialogForm submit="Begin the work" onSubmit={begin}>
        <Switcher label="What to make" options={kinds} value={kind} onChange={(kind) => set({ kind })} />
        {kind === "item" ? (
          <>
            <Choice
              label="What to enchant"
              options={[
                unchosen,
                ...optionsFrom(
                  things.filter(({ quantity, traits }) => quantity === 1 && traits.powers.every(({ known }) => !known)),
                ),
              ]}
              value={belonging}
              onChange={(belonging) =>
                set({ belonging, plan: { ...plan, form: formOf(things.find(({ id }) => id === belonging)?.name) } })
              }
            />
            <ItemFields spells={sheet.spells} plan={plan} onChange={(plan) => set({ plan })} />
          </>
        ) : (
          <div className="grid">
            <Choice
              label="Spell"
              options={spellOptions(sheet.spells)}
              value={spell}
              onChange={(spell) => set({ spell })}
            />
            <Choice
              label="Rare component"
              hint="Something magical. It is used up, come what may."
              options={[unchosen, ...optionsFrom(things.filter(({ traits }) => !traits.manaDead))]}
              value={component}
              onChange={(component) => set({ component })}
            />
          </div>
        )}
        {"lines" in foreseen && <Castings {...foreseen} />}
        <div className={classes("box stack tight", styles.totals)} data-part="totals" role="status">
          {"lines" in foreseen ? <Totals {...foreseen} /> : <b className="danger">{foreseen.whyNot}</b>}
        </div>
      </DialogForm>
    </div>
  );
}
