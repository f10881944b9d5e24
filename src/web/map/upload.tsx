import { FileUp } from "lucide-react";
import { useState } from "react";
import { MOST_MAP_BYTES } from "../../kit/maps/plan.ts";
import { messageOf, sendFile } from "../../kit/ui/api.ts";
import { Problem } from "../../kit/ui/loading.tsx";
import { PickFile } from "../../kit/ui/sheet/pick-file.tsx";
import { useLive } from "../table/use-live.ts";

interface Props<Answer> {
  /** One of the campaign's routes. */
  readonly path: string;
  readonly accept?: "image/*";
  readonly label: string;
  readonly onDone: (answer: Answer) => void;
}

/** Asks for a file and sends it, showing how far it has got. */
export function Upload<Answer>({ path, accept, label, onDone }: Props<Answer>) {
  const { campaign, token } = useLive().connection.seat;
  const [sent, setSent] = useState<number>();
  const [problem, setProblem] = useState<string>();
  function upload(file: File) {
    if (file.size > MOST_MAP_BYTES) {
      setProblem("That file is over 250 MB.");
      return;
    }
    setProblem(undefined);
    setSent(0);
    sendFile<Answer>(`/campaigns/${campaign}${path}`, token, file, setSent)
      .then(onDone, (error: unknown) => setProblem(messageOf(error)))
      .finally(() => setSent(undefined));
  }
  if (sent !== undefined) {
    return (
      <label className="row" role="status">
        {sent < 1 ? "Sending the file…" : "Reading the file…"} <progress value={sent < 1 ? sent : undefined} />
      </label>
    );
  }
  return (
    <>
      <PickFile accept={accept} onPick={upload}>
        <FileUp /> {label}
      </PickFile>
      <Problem>{problem}</Problem>
    </>
  );
}
