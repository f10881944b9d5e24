import { DoorClosed, Swords } from "lucide-react";
import { named } from "../../../../src/kit/phrase.ts";
import { Opener } from "../../../../src/kit/ui/dialog.tsx";
import { Loading } from "../../../../src/kit/ui/loading.tsx";
import { useTable, useTap } from "../../../../src/kit/ui/table/context.ts";
import { useLibrary } from "../../../../src/kit/ui/table/fetched.ts";
import type { Content } from "../../content-schema.ts";
import { BandForm } from "./band-form.tsx";

export default function EntryTools({ kind, name }: { kind: string; name: string }) {
  const { showStory } = useTable();
  const tap = useTap();
  const place = (hidden: boolean) => tap({ type: "points.place-obstacle", obstacle: name, hidden }, showStory);
  if (kind === "obstacles") {
    return (
      <>
        <button className="primary" onClick={() => place(false)}>
          <DoorClosed /> Put it in the scene
        </button>
        <button onClick={() => place(true)}>Put it there hidden</button>
      </>
    );
  }
  if (kind !== "foes") return null;
  return (
    <Opener className="primary" title={`Bring in: ${name}`} dialog={<BringIn name={name} />}>
      <Swords /> Bring in
    </Opener>
  );
}

function BringIn({ name }: { name: string }) {
  const { showStory } = useTable();
  const { value: library, error } = useLibrary<Content>();
  if (!library) return <Loading error={error} />;
  return <BandForm foe={() => name} trainer={named(library.foes, name)?.trains !== undefined} then={showStory} />;
}
