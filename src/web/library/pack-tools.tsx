import { FileDown, FileUp } from "lucide-react";
import { lazy } from "react";
import type { Lists } from "../../kit/content.ts";
import { named } from "../../kit/phrase.ts";
import { Opener } from "../../kit/ui/dialog.tsx";
import { save } from "../../kit/ui/save.ts";
import { useTable } from "../../kit/ui/table/context.ts";
import { useOwnEntries } from "../../kit/ui/table/fetched.ts";
import { complain } from "../../kit/ui/toasts.tsx";
import { useModules } from "../games.ts";

const LoadPack = lazy(() => import("./load-pack.tsx"));

/** Takes the campaign's own entries out as a YAML pack, and brings others in. */
export function PackTools({ library }: { library: Lists }) {
  const { view } = useTable();
  const modules = useModules();
  const own = useOwnEntries();

  async function savePack() {
    const { packText } = await import("../../documents/packs/write.ts");
    const entries = own.flatMap(({ kind, name, shared }) => {
      const entry = named(library[kind] ?? [], name);
      return entry ? [{ kind, entry, hidden: !shared }] : [];
    });
    save(view.campaign.table.name, "yaml", new Blob([packText(modules, entries)], { type: "application/yaml" }));
  }
  return (
    <>
      <Opener title="Load a pack" wide dialog={<LoadPack library={library} />}>
        <FileUp /> Load a pack
      </Opener>
      {own.length > 0 && (
        <button type="button" onClick={() => void savePack().catch(complain)}>
          <FileDown /> Save as a pack
        </button>
      )}
    </>
  );
}
