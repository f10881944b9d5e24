import { useState } from "react";
import { Choice, optionsFrom } from "../../kit/ui/fields.tsx";
import { Form } from "../../kit/ui/form.tsx";
import { gameChoices, magicChoices } from "../games.ts";
import { SeedField } from "./seed-field.tsx";
import { useFounding } from "./use-founding.ts";

const tellers = [
  { value: "computer", label: "The computer, and I play" },
  { value: "host", label: "I am" },
];

/** In a dialog: a realm by other rules, or with a human Storyteller. */
export default function OtherWays({ hostKey, player }: { hostKey: string; player: string }) {
  const found = useFounding(hostKey);
  const games = gameChoices.filter(({ hasRealms }) => hasRealms);
  const [game, setGame] = useState(games[0]?.id ?? "");
  const [magic, setMagic] = useState("");
  const [teller, setTeller] = useState("computer");
  const [seed, setSeed] = useState("");
  const begin = () =>
    found({
      game,
      magic: magic || undefined,
      seed: seed.trim() || undefined,
      player: teller === "computer" ? player : undefined,
    });
  return (
    <Form submit="Make the realm" onSubmit={begin}>
      <Choice label="Who is the Storyteller" options={tellers} value={teller} onChange={setTeller} />
      <Choice label="Game" options={optionsFrom(games)} value={game} onChange={setGame} />
      <Choice
        label="Magic system"
        hint={magicChoices.find(({ id }) => id === magic)?.blurb}
        options={[{ value: "", label: "Only the game’s own" }, ...optionsFrom(magicChoices)]}
        value={magic}
        onChange={setMagic}
      />
      <SeedField value={seed} onChange={setSeed} />
    </Form>
  );
}
