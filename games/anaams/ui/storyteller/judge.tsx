import { useState } from "react";
import { listed } from "../../../../src/kit/phrase.ts";
import { DialogForm, Opener } from "../../../../src/kit/ui/dialog.tsx";
import { Tick } from "../../../../src/kit/ui/fields.tsx";
import { useTable, useTap } from "../../../../src/kit/ui/table/context.ts";
import { diceFor, guideFor } from "../../rules/casting.ts";
import { devotions, MIRACLE_DIE, miracleGuide } from "../../rules/life.ts";
import type { MatterView } from "../../view.ts";
import { useAttempt } from "../fields/attempt.ts";
import { Count } from "../fields/count.tsx";
import { useFaces } from "../fields/use-faces.tsx";
import type { Aim } from "../fields/wish.tsx";
import styles from "../prompts/move.module.css";
import { useAnaams, useNames } from "../table.ts";
import { nellsText } from "../words.ts";
import { useLastWord } from "./use-last-word.tsx";

type Matter = NonNullable<MatterView["whole"]>;
type Of<Kind> = { readonly matter: Extract<Matter, { kind: Kind }> };
type Grant = NonNullable<MatterView["grant"]>;

/** The Storyteller's answer to an open matter. The suggested one is a single tap. */
export default function Judge({ matter, grant }: { matter: Matter; grant?: Grant }) {
  switch (matter.kind) {
    case "effect":
      return <Effect matter={matter} />;
    case "prayer":
      return grant && <Prayer matter={matter} grant={grant} />;
    case "theft":
      return <Theft matter={matter} />;
    case "neglect":
      return <Neglect matter={matter} />;
    case "mishap":
      return null;
  }
}

function Wished({ wish, guide, dice }: { wish: Aim & { text: string }; guide: string; dice: string }) {
  const nameOf = useNames();
  return (
    <div>
      <p className="result">“{wish.text}”</p>
      {guide !== "" && <small className="block">For scale: {guide}</small>}
      {wish.intent !== "other" && (
        <p>
          <b>{dice}</b> of {wish.intent === "harm" ? "harm" : "healing"} to {listed(wish.targets.map(nameOf))}.
        </p>
      )}
    </div>
  );
}

function Effect({ matter }: Of<"effect">) {
  const tap = useTap();
  return (
    <>
      <Wished {...matter} />
      <div className="row fill">
        <button className="primary big" onClick={() => tap({ type: "anaams.decide-effect", matter: matter.id })}>
          Accept
        </button>
        <Opener className="big" title="Change the effect" dialog={<ChangeEffect matter={matter} />}>
          Change it
        </Opener>
      </div>
      <button className="quiet" onClick={() => tap({ type: "anaams.waive", matter: matter.id })}>
        Let nothing come of it
      </button>
    </>
  );
}

function ChangeEffect({ matter }: Of<"effect">) {
  const { send } = useTable();
  const { word, fields } = useLastWord(matter, matter.dice);
  return (
    <DialogForm submit="So be it" onSubmit={() => send({ type: "anaams.decide-effect", matter: matter.id, ...word })}>
      {fields}
    </DialogForm>
  );
}

function Prayer({ matter, grant }: Of<"prayer"> & { grant: Grant }) {
  const tap = useTap();
  const { priesthood } = useAnaams().casters[matter.character] ?? {};
  const { most, likely } = grant;
  const words = (nells: number) =>
    nells === 0 ? "Grant none" : `Grant ${nells === matter.nells && nells > 1 ? "all " : ""}${nells}`;
  return (
    <>
      <Wished wish={matter.wish} guide={guideFor(miracleGuide, most)} dice={`1D${MIRACLE_DIE} a nell`} />
      <p>
        The offer is {nellsText(matter.nells)}
        {matter.toTheDeath && <b>, to the very last</b>}. Devotion
        {priesthood && ` (${devotions[priesthood.devotion].label.toLowerCase()})`} suggests {likely || "none"}.
      </p>
      <div className={styles.answers}>
        {[...new Set([most, likely, 0])].map((granted) => (
          <button
            key={granted}
            className={granted === likely ? "primary big" : "big"}
            onClick={() => tap({ type: "anaams.answer-prayer", matter: matter.id, granted })}
          >
            {words(granted)}
          </button>
        ))}
      </div>
      <Opener className="quiet" title="Answer another way" dialog={<OtherAnswer matter={matter} grant={grant} />} />
    </>
  );
}

function OtherAnswer({ matter, grant: { most, likely } }: Of<"prayer"> & { grant: Grant }) {
  const { send } = useTable();
  const [granted, setGranted] = useState(likely);
  const { word, fields } = useLastWord(matter, diceFor(granted, MIRACLE_DIE));
  return (
    <DialogForm
      submit="So be it"
      onSubmit={() => send({ type: "anaams.answer-prayer", matter: matter.id, granted, ...word })}
    >
      <Count label="Nells granted" note={`of ${most}`} least={0} most={most} value={granted} onChange={setGranted} />
      {fields}
    </DialogForm>
  );
}

function Theft({ matter: { id: matter, victim, nells, school } }: Of<"theft">) {
  const [tap, nameOf] = [useTap(), useNames()];
  const [pure, setPure] = useState(false);
  const attempt = useAttempt();
  const faces = useFaces(`Only to smite: the ${diceFor(nells, MIRACLE_DIE)}, with spaces between.`);
  return (
    <>
      <p>
        {nellsText(nells)} from {nameOf(victim)}, into{" "}
        {school === undefined ? "the thief’s life" : `a pool of ${school}`}. Is the victim helpless?
      </p>
      {school === undefined && (
        <Tick label="The victim is pure" hint="Any other leaves a taint of madness." value={pure} onChange={setPure} />
      )}
      {faces.field}
      <div className={styles.answers}>
        <button className="big" onClick={() => tap({ type: "anaams.judge-theft", matter, pure })}>
          Let it happen
        </button>
        <button
          onClick={() => attempt(() => ({ type: "anaams.judge-theft", matter, smite: true, faces: faces.read() }))}
        >
          Smite <small>{diceFor(nells, MIRACLE_DIE)} to the thief</small>
        </button>
        <button className="big" onClick={() => tap({ type: "anaams.waive", matter })}>
          It fails
        </button>
      </div>
    </>
  );
}

function Neglect({ matter: { id: matter, character } }: Of<"neglect">) {
  const tap = useTap();
  const left = useAnaams().casters[character]?.life.current;
  const [lost, setLost] = useState(1);
  return (
    <>
      <p>A day has gone by below half, without both a bed and a nurse. Those are set on the sheet.</p>
      <Count
        label="Nells of life lost"
        note={left === undefined ? undefined : `of ${left}`}
        least={1}
        most={left ?? 100}
        value={lost}
        onChange={setLost}
      />
      <div className="row fill">
        <button className="primary big" onClick={() => tap({ type: "anaams.judge-neglect", matter, lost })}>
          {lost === left ? "They die" : `Lose ${lost}`}
        </button>
        <button className="big" onClick={() => tap({ type: "anaams.judge-neglect", matter, lost: 0 })}>
          They hang on
        </button>
      </div>
    </>
  );
}
