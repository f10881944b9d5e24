import { lazy, Suspense } from "react";
import { Guard } from "../../../kit/ui/guard.tsx";
import { useKeyCard } from "./keys.ts";

const OpenCard = lazy(() => import("./card.tsx"));

/** The key card that is open at the table, if any. */
export function TableCard() {
  const [key] = useKeyCard();
  return (
    key && (
      <Guard>
        <Suspense>
          <OpenCard at={key} />
        </Suspense>
      </Guard>
    )
  );
}
