import { Download } from "lucide-react";
import { useState } from "react";
import { fetchFile, messageOf } from "../../kit/ui/api.ts";
import { Problem } from "../../kit/ui/loading.tsx";
import { save } from "../../kit/ui/save.ts";
import { bytesText } from "../shared/bytes.ts";

interface Props {
  readonly campaign: string;
  readonly name: string;
  /** A Storyteller's, or the host key. */
  readonly token: string;
}

/** An archive is packed as it is sent, so its size is not known until it has come. */
export function DownloadArchive({ campaign, name, token }: Props) {
  const [come, setCome] = useState<number>();
  const [problem, setProblem] = useState<string>();
  function download() {
    if (come !== undefined) return;
    setProblem(undefined);
    setCome(0);
    fetchFile(`/campaigns/${campaign}/archive`, token, setCome)
      .then((zip) => save(name, "zip", zip))
      .catch((error: unknown) => setProblem(messageOf(error)))
      .finally(() => setCome(undefined));
  }
  return (
    <>
      <p>
        One file with the whole campaign: its story, secrets, packs and pictures. The host of any Realms server can
        import it.
      </p>
      <div className="row">
        <button type="button" aria-busy={come !== undefined} onClick={download}>
          <Download /> Export the campaign
        </button>
        <span role="status">{come !== undefined && (come > 0 ? `${bytesText(come)} so far…` : "Packing…")}</span>
      </div>
      <Problem>{problem}</Problem>
    </>
  );
}
