import { RotateCw } from "lucide-react";
import { DialogForm, Opener } from "../../kit/ui/dialog.tsx";
import { Options, optionsFrom } from "../../kit/ui/fields.tsx";
import { useTable } from "../../kit/ui/table/context.ts";
import { StampPicker } from "./stamp-picker.tsx";
import type { Kit } from "./tools.ts";

const brushes = [
  { value: "0.5", label: "Fine brush" },
  { value: "1", label: "Brush" },
  { value: "3", label: "Wide brush" },
  { value: "room", label: "By room" },
];

/** How the tool in hand is set. */
export function ToolSettings({ kit, onChange }: { kit: Kit; onChange: (fields: Partial<Kit>) => void }) {
  const { characters, send } = useTable();
  const { tool, lifted } = kit;
  const chip = (label: string, pressed: boolean, fields: Partial<Kit>) => (
    <button className="chip" aria-pressed={pressed} onClick={() => onChange(fields)}>
      {label}
    </button>
  );
  if (tool === "place") {
    return (
      <select aria-label="Who to place" value={kit.who} onChange={({ target }) => onChange({ who: target.value })}>
        <option value="party">The party</option>
        <option value="foes">Foes not yet on the map</option>
        <Options options={optionsFrom(characters)} />
      </select>
    );
  }
  if (tool === "door") {
    return (
      <>
        {chip("Secret", kit.secret, { secret: !kit.secret })}
        {chip("Locked", kit.locked, { locked: !kit.locked })}
      </>
    );
  }
  if (tool === "screen") {
    return (
      <>
        {chip("Window", kit.screen === "window", { screen: "window" })}
        {chip("Bars", kit.screen === "bars", { screen: "bars" })}
      </>
    );
  }
  if (tool === "room" || tool === "water") {
    return (
      <>
        {chip("Square", kit.shape === "box", { shape: "box" })}
        {chip("Round", kit.shape === "round", { shape: "round" })}
        {chip(tool === "room" ? "Cave" : "Pool", kit.shape === "rough", { shape: "rough" })}
        {tool === "water" && chip("Shallow", kit.shallow, { shallow: !kit.shallow })}
      </>
    );
  }
  if (tool === "stamp") {
    return (
      <>
        <StampPicker kit={kit} onPick={(stamp) => onChange({ stamp })} />
        <button className="chip" data-repeats onClick={() => onChange({ turn: (kit.turn + 1) % 4 })}>
          <RotateCw /> Turn
        </button>
        {chip("Secret", kit.secret, { secret: !kit.secret })}
      </>
    );
  }
  if (tool !== "fog") return null;
  const everywhere = (
    <DialogForm
      submit={lifted ? "Lift it" : "Cover it"}
      onSubmit={() => send({ type: "lift-fog", everywhere: true, lifted })}
    >
      <p>{lifted ? "The players will see all of it." : "The players will keep only what is in their sight."}</p>
    </DialogForm>
  );
  return (
    <>
      {chip("Lift", lifted, { lifted: true })}
      {chip("Cover", !lifted, { lifted: false })}
      <select
        aria-label="How much fog"
        value={kit.byRoom ? "room" : String(kit.radius)}
        onChange={({ target: { value } }) =>
          onChange(value === "room" ? { byRoom: true } : { byRoom: false, radius: Number(value) })
        }
      >
        <Options options={brushes} />
      </select>
      <Opener className="chip" title={lifted ? "Lift all the fog?" : "Cover the whole map?"} dialog={everywhere}>
        Everywhere
      </Opener>
    </>
  );
}
