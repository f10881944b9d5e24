import { EyeOff, X } from "lucide-react";
import { useState } from "react";
import { counted, named, namesOf } from "../../../../src/kit/phrase.ts";
import { DAY } from "../../../../src/kit/time.ts";
import { DialogForm } from "../../../../src/kit/ui/dialog.tsx";
import { Choice, optionsNamed, Text, Tick } from "../../../../src/kit/ui/fields.tsx";
import { coinsOf, copperIfAny, Money } from "../../../../src/kit/ui/money.tsx";
import { wholeFrom } from "../../../../src/kit/ui/numbers.ts";
import { Switcher } from "../../../../src/kit/ui/switcher.tsx";
import { ConfirmCommand } from "../../../../src/kit/ui/table/confirm-command.tsx";
import { useTable } from "../../../../src/kit/ui/table/context.ts";
import type { Study } from "../../caster.ts";
import { MAGIC_USE } from "../../rules/proficiency.ts";
import { DANGER_ALONE, studyAims, usualDays } from "../../rules/study.ts";
import { type CasterAtTable, useAnaams, useContent } from "../table.ts";
import { studyText } from "../words.ts";

export function Studying({ character: { id: character, played }, caster: { study } }: CasterAtTable) {
  if (!study) return null;
  const done = Math.floor(study.done / DAY);
  return (
    <div role="group" aria-label="Study of magic">
      <h3 className="label">Study of magic</h3>
      <div className="line">
        <span className="grow">
          <b>{studyText(study)}</b>{" "}
          {study.trapped && (
            <small className="secret-part">
              <EyeOff role="img" aria-label="Secret:" /> trapped
            </small>
          )}
          <small className="block">
            {done} of {counted(study.days, "day")}. Only time spent at routine counts.
          </small>
          <span className="progress" style={{ width: `${(100 * done) / study.days}%` }} />
        </span>
        {played && (
          <ConfirmCommand
            className="icon"
            title="Give up studying?"
            aria-label="Give up studying"
            warning="The days so far are lost, and so is any fee."
            submit="Give it up"
            sends={{ type: "anaams.stop-study", character }}
          >
            <X />
          </ConfirmCommand>
        )}
      </div>
    </div>
  );
}

const ways = [
  { value: "teacher", label: "A teacher" },
  { value: "book", label: "A book" },
  { value: "alone", label: "Alone" },
] as const;

const aimWords = { school: "More skill", capacity: "A deeper pool", "magic-use": MAGIC_USE };

const outcomes = {
  teacher: "A teacher is safe, and needs no roll.",
  book: "At the end, 1D20 must come to Intelligence or less.",
  alone: `At the end, 1D20 must come to half Intelligence or less, and ${DANGER_ALONE} or more is a mishap.`,
};

export function BeginStudy({ character }: { character: string }) {
  const { storyteller, send } = useTable();
  const caster = useAnaams().casters[character];
  const { schools } = useContent();
  const [way, setWay] = useState<Study["way"]>(storyteller ? "teacher" : "alone");
  const [chosen, setChosen] = useState(caster?.pools[0]?.name);
  const [aim, setAim] = useState<(typeof studyAims)[number]>("school");
  const [source, setSource] = useState("");
  const [days, setDays] = useState("");
  const [fee, setFee] = useState(coinsOf());
  const [trapped, setTrapped] = useState(false);
  const school = chosen ?? schools[0]?.name ?? "";
  const mage = named(caster?.proficiencies ?? [], MAGIC_USE) !== undefined;
  const usual = usualDays(way, mage ? aim : "apprenticeship");
  function begin() {
    const terms = way !== "alone" && { source, fee: copperIfAny(fee), trapped: way === "book" && trapped };
    const length = days.trim() === "" ? undefined : wholeFrom(days, "Days");
    return send({ type: "anaams.begin-study", character, way, school, aim, days: length, ...terms });
  }
  return (
    <DialogForm submit="Begin the study" onSubmit={begin}>
      {storyteller && <Switcher label="How" options={ways} value={way} onChange={setWay} />}
      <div className="grid">
        <Choice label="School" options={optionsNamed(namesOf(schools))} value={school} onChange={setChosen} />
        {mage && (
          <Choice
            label="To gain"
            options={studyAims.map((value) => ({ value, label: aimWords[value] }))}
            value={aim}
            onChange={setAim}
          />
        )}
      </div>
      <p className="callout">
        {mage ? "One point" : "An apprenticeship, which makes a pupil,"} usually takes {counted(usual, "day")}.{" "}
        {outcomes[way]}
        {!storyteller && " For a teacher or a book, ask the Storyteller."}
      </p>
      {storyteller && (
        <div className="grid">
          {way !== "alone" && (
            <Text
              label={way === "book" ? "The book" : "The teacher"}
              maxLength={80}
              value={source}
              onChange={setSource}
            />
          )}
          <Text label="Days" inputMode="numeric" placeholder={String(usual)} value={days} onChange={setDays} />
        </div>
      )}
      {way !== "alone" && <Money label="Fee, paid now" value={fee} onChange={setFee} />}
      {way === "book" && (
        <Tick label="It is trapped" hint="Only you know, until it springs." value={trapped} onChange={setTrapped} />
      )}
    </DialogForm>
  );
}
