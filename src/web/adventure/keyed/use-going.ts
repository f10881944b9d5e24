import { useLocation } from "wouter";
import { useTable, useTap } from "../../../kit/ui/table/context.ts";
import { useAddress } from "../use-shelf.ts";
import { type Key, levelOf, usePinningRound } from "./keys.ts";

/** The ways from a booklet's pages to the table. */
export function useGoing() {
  const table = useTable();
  const tap = useTap();
  const [, navigate] = useLocation();
  const address = useAddress();
  const [, setRound] = usePinningRound();

  function look(scene: string) {
    const show = () => navigate(address("/map"));
    if (scene === table.scene.id) show();
    else tap({ type: "look-at-scene", scene }, show);
  }
  return {
    look,
    pin(booklet: string, scene: string, only?: number) {
      setRound({ booklet, scene, from: only ?? 0, trail: [], only: only !== undefined });
      look(scene);
    },
    takeParty: (key: Key) => {
      const level = levelOf(table, key);
      tap({ type: "move-to-place", ...key }, () => {
        setRound(undefined);
        if (level) look(level.scene);
        else navigate(address("/"));
      });
    },
  };
}
