import { FileUp } from "lucide-react";
import { useState } from "react";
import { messageOf } from "../api.ts";
import { useClose } from "../dialog.tsx";
import { Problem } from "../loading.tsx";
import { useTable } from "../table/context.ts";
import { readCharacterFile } from "./character-file.ts";
import { PickFile } from "./pick-file.tsx";

/** Brings in a character who was saved from another campaign of the same game. */
export function FromFile() {
  const { send } = useTable();
  const close = useClose();
  const [problem, setProblem] = useState<string>();
  async function bringIn(file: File) {
    setProblem(undefined);
    try {
      await send({ type: "import-character", file: await readCharacterFile(file) });
      close();
    } catch (error) {
      setProblem(messageOf(error));
    }
  }
  return (
    <div className="box stack tight">
      <p className="muted">
        To bring someone from another campaign, open “More” on their sheet there and choose “Save as a file”.
      </p>
      <PickFile accept=".json,application/json" onPick={(file) => void bringIn(file)}>
        <FileUp /> Open a character file
      </PickFile>
      <Problem>{problem}</Problem>
    </div>
  );
}
