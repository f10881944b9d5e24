import type { ServerFacts } from "../../campaign/protocol.ts";
import { api } from "../../kit/ui/api.ts";
import { useLoaded } from "../../kit/ui/use-loaded.ts";

export type Reach = Pick<ServerFacts, "reach" | "origin">;

const THIS_COMPUTER = /^(localhost|127\.\d+\.\d+\.\d+|\[::1\])$/;
const HOME_NETWORK = /^(10\.|192\.168\.|172\.(1[6-9]|2\d|3[01])\.)[\d.]+$|^[^.]+$|\.(local|lan|home|internal|test)$/;

/** The best address to hand out. One that this browser came by, as through a tunnel, is known to work. */
export function reachFrom(server: Reach, here: Pick<URL, "hostname" | "origin">): Reach {
  if (server.reach === "internet" || THIS_COMPUTER.test(here.hostname)) return server;
  return { reach: HOME_NETWORK.test(here.hostname) ? "network" : "internet", origin: here.origin };
}

export const useReach = () => useLoaded(["reach"], async () => reachFrom(await api<ServerFacts>("/server"), location));
