import type { FastifyRequest } from "fastify";
import ipaddr from "ipaddr.js";

/** The connections that came from our own tunnel. Cloudflare says whose each request is, whatever its sender claims. */
export const tunnelled = new WeakSet<object>();

/** Who is asking, for those with no seat. One IPv6 household holds a whole /64. */
export function addressOf({
  ip: own = "",
  socket,
  headers,
}: Partial<Pick<FastifyRequest, "ip" | "socket" | "headers">>): string {
  const ip = socket && tunnelled.has(socket) ? String(headers?.["cf-connecting-ip"]) : own;
  if (!ipaddr.isValid(ip)) return "unknown";
  const address = ipaddr.process(ip);
  if (!(address instanceof ipaddr.IPv6) || address.range() === "loopback") return address.toString();
  return `${new ipaddr.IPv6([...address.parts.slice(0, 4), 0, 0, 0, 0]).toString()}/64`;
}
