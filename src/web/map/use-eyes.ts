import { useEffect, useState } from "react";
import type { MapView } from "../../kit/maps/view.ts";
import { useTable } from "../../kit/ui/table/context.ts";
import { complain } from "../../kit/ui/toasts.tsx";
import { useLive } from "../table/use-live.ts";

/** The map as another seat has it, kept up to date. Nothing until it arrives. */
export function useEyes(seat: string | undefined): MapView | undefined {
  const { view } = useTable();
  const { connection } = useLive();
  const [seen, setSeen] = useState<{ seat: string; map: MapView }>();
  useEffect(() => {
    if (seat === undefined) return;
    let wanted = true;
    connection.call<MapView>(`/map?as=${seat}`).then((map) => wanted && setSeen({ seat, map }), complain);
    return () => {
      wanted = false;
    };
  }, [connection, seat, view.map, view.characters]);
  return seen?.seat === seat ? seen?.map : undefined;
}
