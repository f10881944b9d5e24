import { Search } from "lucide-react";
import { lazy, useState } from "react";
import { Dialog } from "../../kit/ui/dialog.tsx";
import { Palette } from "./palette.tsx";
import { useKeys } from "./use-keys.ts";

// The palette is not lazy: what is typed straight after Ctrl+K must have somewhere to go.
const KeyList = lazy(() => import("./key-list.tsx"));

const NAME = "Find or do anything";

/** The way in to the palette and the shortcuts, by a tap or a key. */
export function PaletteButton() {
  // A dialog reports that it closed a moment late, by when another may be wanted. So each opening has a number.
  const [shown, setShown] = useState<{ what?: "palette" | "keys"; count: number }>({ count: 0 });
  const show = (what: "palette" | "keys") => setShown({ what, count: shown.count + 1 });
  const onClose = () => setShown({ count: shown.count });
  useKeys(show);
  return (
    <>
      <button
        className="icon"
        data-unlisted
        aria-label={NAME}
        aria-haspopup="dialog"
        aria-keyshortcuts="Control+K Meta+K"
        title={`${NAME} (Ctrl+K)`}
        onClick={() => show("palette")}
      >
        <Search />
      </button>
      {shown.what && (
        <Dialog key={shown.count} title={shown.what === "keys" ? "Keyboard shortcuts" : NAME} onClose={onClose}>
          {shown.what === "keys" ? <KeyList /> : <Palette showKeys={() => show("keys")} />}
        </Dialog>
      )}
    </>
  );
}
