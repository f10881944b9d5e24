import { useState } from "react";
import { refuse } from "../../../../src/kit/refusal.ts";
import { DialogForm } from "../../../../src/kit/ui/dialog.tsx";
import { Choice } from "../../../../src/kit/ui/fields.tsx";
import { useTable } from "../../../../src/kit/ui/table/context.ts";
import { areEnemies, Target } from "../../../../src/kit/ui/table/target.tsx";
import { Count } from "../fields/count.tsx";
import type { CasterAtTable } from "../table.ts";

export function Steal({ character: { id: character, side }, caster: { pools, priesthood, life } }: CasterAtTable) {
  const { characters, send, showStory } = useTable();
  const others = characters.filter(({ id, dead }) => id !== character && !dead);
  const stores = [
    ...(priesthood ? [{ value: "", label: `Life manna (${life.current} of ${life.full})` }] : []),
    ...pools.map(({ name, manna, capacity }) => ({ value: name, label: `${name} (${manna} of ${capacity})` })),
  ];
  const enemies = others.filter((each) => areEnemies({ side }, each));
  const [chosen, choose] = useState((enemies.find(({ down }) => down) ?? enemies[0])?.id);
  const [into, setInto] = useState(stores[0]?.value ?? "");
  const [nells, setNells] = useState(1);
  const victim = others.find(({ id }) => id === chosen)?.id;
  if (others.length === 0) return <p className="empty">Nobody else here is alive.</p>;
  const school = into || undefined;
  return (
    <DialogForm
      submit="Reach for it"
      onSubmit={() =>
        send({
          type: "anaams.steal-life",
          character,
          victim: victim ?? refuse("no-target", "Choose a victim."),
          nells,
          school,
        }).then(showStory)
      }
    >
      <p className="callout" data-warn>
        The Storyteller judges whether the victim is helpless enough. Each nell is a point of harm to them.
        {priesthood && into === "" && ` It costs the favour of ${priesthood.god}, who may smite, and it risks madness.`}
      </p>
      <Target label="Victim" among={others} value={victim} onChange={choose} />
      <Choice label="Into" options={stores} value={into} onChange={setInto} />
      <Count label="Nells" least={1} most={100} value={nells} onChange={setNells} />
    </DialogForm>
  );
}
