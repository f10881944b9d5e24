import { useState } from "react";
import { DialogForm } from "../../../../../src/kit/ui/dialog.tsx";
import { Text } from "../../../../../src/kit/ui/fields.tsx";
import { wholeFrom } from "../../../../../src/kit/ui/numbers.ts";
import { Switcher } from "../../../../../src/kit/ui/switcher.tsx";
import { useTable } from "../../../../../src/kit/ui/table/context.ts";
import { SetPlace } from "./set-place.tsx";
import { Stars } from "./stars.tsx";

const topics = [
  { value: "place", label: "This place" },
  { value: "land", label: "The land" },
  { value: "stars", label: "The stars" },
] as const;

export default function MagicHere() {
  const [topic, setTopic] = useState<(typeof topics)[number]["value"]>("place");
  return (
    <div className="stack">
      <Switcher label="What to set" options={topics} value={topic} onChange={setTopic} />
      {topic === "place" && <SetPlace />}
      {topic === "land" && <Survey />}
      {topic === "stars" && <Stars />}
    </div>
  );
}

function Survey() {
  const { send, showStory } = useTable();
  const [miles, setMiles] = useState("1000");
  const survey = () => send({ type: "roa.survey", squareMiles: wholeFrom(miles, "The area") }).then(showStory);
  return (
    <DialogForm submit="Survey the land" onSubmit={survey}>
      <p className="muted">
        Rolls a land’s strongest places of power onto a card that only you see. One tap then puts any of them in the
        scene.
      </p>
      <Text
        label="Square miles"
        hint="A county is about 1,000, and a kingdom 50,000."
        inputMode="numeric"
        required
        value={miles}
        onChange={setMiles}
      />
    </DialogForm>
  );
}
