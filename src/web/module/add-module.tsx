import { Link, useLocation } from "wouter";
import { refuse } from "../../kit/refusal.ts";
import { uuid } from "../../kit/ui/api.ts";
import { useLoaded } from "../../kit/ui/use-loaded.ts";
import { tableOf } from "../shared/remembered.ts";
import { useLive } from "../table/use-live.ts";
import { draftOf, keepDraft } from "./drafts.ts";
import { DropZone } from "./drop-zone.tsx";
import { openFile, sorted, type Stage } from "./open-files.ts";
import { nameOf } from "./title.ts";

/** The way into a campaign that is under way, or back to the module that is being looked over. */
export function AddModule() {
  const { seat } = useLive().connection;
  const [, navigate] = useLocation();
  const { value } = useLoaded(["waiting module"], async () => ({ draft: await draftOf(seat.campaign) }));
  const review = `~${tableOf(seat)}/module`;

  async function add(files: readonly File[], onStage: (stage: Stage) => void) {
    const { file, extras } = await sorted(files);
    if (!file)
      refuse("invalid", "That is a map. Drop it together with its module, or give it to a scene with Add a map.");
    const opened = await openFile(`/campaigns/${seat.campaign}/documents`, seat.token, file, onStage);
    await keepDraft(seat.campaign, { id: uuid(), file, opened, extras, founding: false });
    navigate(review);
  }

  if (!value) return null;
  if (!value.draft) return <DropZone onFiles={add} />;
  return (
    <p className="callout" data-warn>
      {nameOf(value.draft)} has been read, and is not yet in use. <Link href={review}>Look it over</Link>
    </p>
  );
}
