import { named } from "../../../../src/kit/phrase.ts";
import { classes } from "../../../../src/kit/ui/classes.ts";
import { DialogForm } from "../../../../src/kit/ui/dialog.tsx";
import { useTable } from "../../../../src/kit/ui/table/context.ts";
import { diceFor, guideFor } from "../../rules/casting.ts";
import { Guide } from "../entries.tsx";
import { SPELL_DICE, useFaces } from "../fields/use-faces.tsx";
import { type Spell, useSpell } from "../fields/use-spell.tsx";
import { useWish } from "../fields/wish.tsx";
import { type CasterAtTable, useContent } from "../table.ts";
import { nellsText } from "../words.ts";
import styles from "./cast.module.css";

/** What so much manna does, with the school's whole guide behind it. */
export function Reach({ school: name, nells }: Spell) {
  const school = named(useContent().schools, name);
  if (!school) return null;
  return (
    <details className={classes("callout", styles.reach)}>
      <summary>
        <b>
          {nellsText(nells)} of {name}:
        </b>{" "}
        {guideFor(school.guide, nells)} <small>{diceFor(nells, school.die)} to harm or heal.</small>
      </summary>
      <Guide guide={school.guide} />
    </details>
  );
}

export function Cast({ character: { id: character }, caster, school }: CasterAtTable & { school: string }) {
  const { send, showStory } = useTable();
  const chosen = useSpell(caster, { school });
  const wish = useWish(character);
  const faces = useFaces(SPELL_DICE);
  if (!chosen) return <p className="empty">Every pool is empty.</p>;
  const { spell } = chosen;
  async function cast() {
    await send({ type: "anaams.cast", character, ...spell, ...wish.wanted, faces: faces.read() });
    wish.clear();
    showStory();
  }
  return (
    <DialogForm submit={`Cast ${nellsText(spell.nells)} of ${spell.school}`} onSubmit={cast}>
      <div className="stack pins-actions">
        {chosen.schools}
        {chosen.nells}
        {chosen.chance}
        <Reach {...spell} />
        {wish.fields}
        {faces.field}
      </div>
    </DialogForm>
  );
}
