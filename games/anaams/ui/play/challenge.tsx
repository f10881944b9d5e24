import { useState } from "react";
import { refuse } from "../../../../src/kit/refusal.ts";
import { spanText } from "../../../../src/kit/time.ts";
import { DialogForm } from "../../../../src/kit/ui/dialog.tsx";
import { Choice, Tick } from "../../../../src/kit/ui/fields.tsx";
import { useTable } from "../../../../src/kit/ui/table/context.ts";
import { areEnemies, Target } from "../../../../src/kit/ui/table/target.tsx";
import { useAnaams } from "../table.ts";

const timers = [
  { value: "", label: "No timer" },
  ...[15, 30, 60, 120, 300].map((seconds) => ({ value: String(seconds), label: spanText(seconds) })),
];

export function Challenge({ character }: { character: string }) {
  const { characters, send, showStory } = useTable();
  const others = characters.filter(({ id, down, hidden }) => id !== character && !down && !hidden);
  const { casters } = useAnaams();
  const challenger = characters.find(({ id }) => id === character);
  const enemies = others.filter((each) => challenger && areEnemies(challenger, each));
  const likeliest = enemies.find(({ id }) => casters[id]?.pools.length) ?? enemies[0];
  const [chosen, choose] = useState(likeliest?.id);
  const [formal, setFormal] = useState(false);
  const [seconds, setSeconds] = useState("");
  const opponent = others.find(({ id }) => id === chosen)?.id;
  if (others.length === 0) return <p className="empty">There is nobody here to duel.</p>;
  const timer = Number(seconds) || undefined;
  return (
    <DialogForm
      submit="Begin the duel"
      onSubmit={() =>
        send({
          type: "anaams.begin-duel",
          character,
          opponent: opponent ?? refuse("no-target", "Choose an opponent."),
          formal,
          timer,
        }).then(showStory)
      }
    >
      <Target label="Against" among={others} value={opponent} onChange={choose} />
      <Choice
        label="Time for each move"
        hint="When a player’s time is up, an attacker holds back and a defender dodges."
        options={timers}
        value={seconds}
        onChange={setSeconds}
      />
      <Tick label="A formal duel" hint="Magic items are forbidden." value={formal} onChange={setFormal} />
    </DialogForm>
  );
}
