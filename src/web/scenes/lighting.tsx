import { Moon } from "lucide-react";
import { lightIn, type Lighting, lightings } from "../../kit/maps/light.ts";
import { Options } from "../../kit/ui/fields.tsx";
import { useTable, useTap } from "../../kit/ui/table/context.ts";

const names: Record<Lighting, string> = { lit: "Well lit", dim: "Dim light", dark: "Dark", outdoors: "Outdoors" };

const options = lightings.map((value) => ({ value, label: names[value] }));

/** The Storyteller sets how the scene is lit. Players are told only when it matters. */
export function SceneLighting() {
  const { view, scene, storyteller } = useTable();
  const tap = useTap();
  const light = lightIn(scene.lighting, view.campaign.now.time);
  if (!storyteller)
    return (
      light !== "bright" && (
        <small>
          <Moon /> {light === "dark" ? "Dark" : "Dim light"}
        </small>
      )
    );
  return (
    <select
      className="quiet"
      aria-label="Light"
      value={scene.lighting ?? "lit"}
      onChange={({ target }) => tap({ type: "describe-scene", scene: scene.id, lighting: target.value as Lighting })}
    >
      <Options options={options} />
    </select>
  );
}
