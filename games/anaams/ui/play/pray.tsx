import { useState } from "react";
import { counted } from "../../../../src/kit/phrase.ts";
import { DialogForm } from "../../../../src/kit/ui/dialog.tsx";
import { Choice, optionsFrom, Tick } from "../../../../src/kit/ui/fields.tsx";
import { useTable } from "../../../../src/kit/ui/table/context.ts";
import type { Priesthood } from "../../caster.ts";
import { diceFor, guideFor } from "../../rules/casting.ts";
import { convalescence, devotions, MIRACLE_DIE, miracleGuide } from "../../rules/life.ts";
import { Count } from "../fields/count.tsx";
import { useWish } from "../fields/wish.tsx";
import { type CasterAtTable, useOptions } from "../table.ts";
import { nellsText } from "../words.ts";

const days = (count: number) => counted(count, "day");

/** What it takes to come back from `left` of `full`. */
function costText(full: number, left: number, halved: boolean): string {
  const { daysToWalk, daysToFull } = convalescence(full, left, "full", halved);
  if (daysToWalk > 0)
    return `${days(daysToWalk)} in bed with a nurse before walking, and ${days(daysToFull)} in bed to mend in full.`;
  return `${days(daysToFull)} in bed to mend, or ${convalescence(full, left, "none", halved).daysToFull} up and about.`;
}

function outlook({ god, devotion }: Priesthood, nells: number): string {
  const { grants } = devotions[devotion];
  if (grants === 0) return `${god} is unlikely to answer at all.`;
  return `${god} is likely to grant ${grants >= nells ? "it" : `only ${nellsText(grants)}`}. Only what is granted is spent.`;
}

export function Pray({ character, caster: { life }, priesthood }: CasterAtTable & { priesthood: Priesthood }) {
  const { send, showStory } = useTable();
  const { halved } = useOptions();
  const { id, name, down, dead } = character;
  const wish = useWish(id);
  const [source, setSource] = useState("");
  const [wanted, setWanted] = useState(1);
  const [meant, setMeant] = useState(false);
  const vessel = priesthood.vessels.find((each) => each.id === source) ?? (down ? priesthood.vessels[0] : undefined);
  const has = vessel?.points ?? life.current;
  const nells = Math.max(1, Math.min(wanted, has));
  const last = nells === has;
  async function pray() {
    const toTheDeath = last && meant;
    await send({ type: "anaams.pray", character: id, nells, vessel: vessel?.id, toTheDeath, ...wish.wanted });
    wish.clear();
    showStory();
  }
  // What leaves a vessel is the body's to make again.
  const [full, left] = vessel ? [life.full + nells, life.current] : [life.full, life.current - nells];
  return (
    <DialogForm submit={`Offer ${nellsText(nells)} of life`} onSubmit={pray}>
      <div className="stack pins-actions">
        {priesthood.vessels.length > 0 && (
          <Choice
            label="From"
            options={[...(down ? [] : [{ value: "", label: "The body" }]), ...optionsFrom(priesthood.vessels)]}
            value={vessel?.id ?? ""}
            onChange={setSource}
          />
        )}
        <Count label="Nells" note={`of ${has}`} least={1} most={has} value={nells} onChange={setWanted} />
        <div className="callout stack tight" data-warn role="status" aria-label="The cost">
          {!dead && left > 0 && (
            <p>
              <b>The cost:</b> {costText(full, left, halved)}
            </p>
          )}
          {last && (
            <Tick
              label="Give the last point"
              hint={
                vessel ? `If all is granted, ${vessel.name} is a vessel no more.` : `If all is granted, ${name} dies.`
              }
              value={meant}
              onChange={setMeant}
            />
          )}
        </div>
        <p>
          {guideFor(miracleGuide, nells)}{" "}
          <small className="block">
            {diceFor(nells, MIRACLE_DIE)} to harm or heal. {outlook(priesthood, nells)}
          </small>
        </p>
        {wish.fields}
      </div>
    </DialogForm>
  );
}
