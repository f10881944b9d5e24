import type { FastifyRequest } from "fastify";
import ipaddr from "ipaddr.js";

/** Who is asking, for those with no seat. One IPv6 household holds a whole /64. */
export function addressOf({ ip = "" }: Partial<Pick<FastifyRequest, "ip">>): string {
  if (!ipaddr.isValid(ip)) return "unknown";
  const address = ipaddr.process(ip);
  if (!(address instanceof ipaddr.IPv6) || address.range() === "loopback") return address.toString();
  return `${new ipaddr.IPv6([...address.parts.slice(0, 4), 0, 0, 0, 0]).toString()}/64`;
}
