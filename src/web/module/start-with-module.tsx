import { useState } from "react";
import { useLocation } from "wouter";
import { api, sendFile, uuid } from "../../kit/ui/api.ts";
import { Options, optionsFrom } from "../../kit/ui/fields.tsx";
import { complain } from "../../kit/ui/toasts.tsx";
import { gameChoices } from "../games.ts";
import { remember } from "../shared/remembered.ts";
import { keepDraft } from "./drafts.ts";
import { DropZone } from "./drop-zone.tsx";
import { openFile, sorted, type Stage, stemOf } from "./open-files.ts";
import { nameOf } from "./title.ts";

/** The front page's strip. No campaign is made until the file has been read. */
export default function StartWithModule({ hostKey }: { hostKey: string }) {
  const [, navigate] = useLocation();
  const [game, setGame] = useState((gameChoices.find(({ importer }) => importer) ?? gameChoices[0])?.id ?? "");

  async function start(files: readonly File[], onStage: (stage: Stage) => void) {
    const { file, extras } = await sorted(files);
    const read = file && { file, opened: await openFile("/documents", hostKey, file, onStage) };
    const [map] = extras;
    const name = read ? nameOf(read) : (map && stemOf(map).slice(0, 80)) || "A new campaign";
    const { id, token } = await api<{ id: string; token: string }>("/campaigns", hostKey, { name, game });
    const table = remember(id, token, { campaignName: name, seatName: "Storyteller", storyteller: true });
    if (read) await keepDraft(id, { ...read, id: uuid(), extras, founding: true });
    else if (map)
      await sendFile(`/campaigns/${id}/map`, token, map, (share) =>
        onStage({ doing: "Sending the map…", share }),
      ).catch(complain);
    navigate(`${table}/${read ? "module" : "map"}`);
  }

  return (
    <DropZone onFiles={start}>
      <select
        className="quiet"
        aria-label="The rules to run it with"
        value={game}
        onChange={({ target }) => setGame(target.value)}
      >
        <Options options={optionsFrom(gameChoices)} />
      </select>
    </DropZone>
  );
}
