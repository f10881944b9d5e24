import { ArrowRightLeft, Download } from "lucide-react";
import { Opener } from "../../../../src/kit/ui/dialog.tsx";
import { Loading } from "../../../../src/kit/ui/loading.tsx";
import { save } from "../../../../src/kit/ui/save.ts";
import { useLibrary } from "../../../../src/kit/ui/table/fetched.ts";
import { writeCharacter } from "../../adnd/characters/write.ts";
import type { Content } from "../../content-schema.ts";
import type { Hero } from "../types.ts";

function Written({ character: { name, details } }: { character: Hero }) {
  const { value: library, error } = useLibrary<Content>();
  if (!library) return <Loading error={error} />;
  const { sheet, purse, belongings: gear } = details;
  const text = writeCharacter(
    { ...sheet, name, purse, gear, armor: sheet.armor.total, health: sheet.fullHealth },
    library,
  );
  return (
    <div className="stack">
      <textarea aria-label="AD&D sheet" readOnly rows={17} value={text} />
      <small>
        Power stands for both Intelligence and Wisdom. The best weapon skill gives THAC0, and hit points are the average
        for the level.
      </small>
      <div className="row actions">
        <button className="primary" onClick={() => save(name, "txt", new Blob([text], { type: "text/plain" }))}>
          <Download /> Save as text
        </button>
      </div>
    </div>
  );
}

export default function ConvertBack({ character }: { character: Hero }) {
  return (
    <Opener title={`${character.name} in AD&D`} dialog={<Written character={character} />}>
      <ArrowRightLeft /> Convert to AD&D
    </Opener>
  );
}
