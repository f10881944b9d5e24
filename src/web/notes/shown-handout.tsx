import { lazy } from "react";
import { Dialog } from "../../kit/ui/dialog.tsx";
import { useDraft, useTable } from "../../kit/ui/table/context.ts";

const HandoutPage = lazy(() => import("./handout-page.tsx"));

/** What the Storyteller is showing. It opens once in each browser, also for someone who comes later. */
export function ShownHandout() {
  const { handout } = useTable().view.campaign;
  const [closed, setClosed] = useDraft("closed-handout", "");
  if (!handout || handout.showing === closed) return null;
  return (
    <Dialog key={handout.showing} title={handout.title} wide onClose={() => setClosed(handout.showing)}>
      <HandoutPage handout={handout} />
    </Dialog>
  );
}
