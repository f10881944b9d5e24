import ipaddr from "ipaddr.js";
import { lookup as resolve, type LookupAddress } from "node:dns";
import { type IncomingMessage, request as http } from "node:http";
import { request as https } from "node:https";
import type { LookupFunction } from "node:net";
import { refusal, type Refusal, Refused, refuseIf } from "../kit/refusal.ts";

const PATIENCE = 10_000;

const isPublic = (address: string) => ipaddr.process(address).range() === "unicast";

const privateAddress = (host: string) =>
  refusal("private-address", `${host} is a private address, which this server calls only with --allow-private-calls.`);

/** All that can be told from the address alone. A name is checked again at each call, when it is looked up. */
export function whyNotCall(address: string, allowPrivate: boolean): Refusal | undefined {
  const url = URL.parse(address);
  if (!url || !/^https?:$/.test(url.protocol)) return refusal("invalid", "The address must begin with https://.");
  const host = url.hostname.replace(/^\[|\]$/g, "");
  const inside = ipaddr.isValid(host) ? !isPublic(host) : /(^|\.)localhost\.?$/.test(host);
  return inside && !allowPrivate ? privateAddress(host) : undefined;
}

type Resolver = (
  host: string,
  options: { all: true },
  done: (error: Error | null, found: LookupAddress[]) => void,
) => void;

/** The socket connects to the very addresses that were checked, so a name cannot change its answer in between. */
export const publicOnly =
  (resolver: Resolver): LookupFunction =>
  (host, options, done) =>
    resolver(host, { ...options, all: true }, (error, found) => {
      if (error) done(error, "");
      else if (!found.every(({ address }) => isPublic(address))) done(new Refused(privateAddress(host)), "");
      else if (options.all) done(null, found);
      else done(null, found[0]?.address ?? "", found[0]?.family);
    });

export interface Call {
  readonly url: string;
  readonly headers: Readonly<Record<string, string | number>>;
  readonly body: string | Buffer;
}

export interface Reply {
  readonly status: number;
  /** In seconds. */
  readonly retryAfter?: number;
  /** Its beginning. */
  readonly body: string;
}

const LONGEST_BODY = 20_000;

async function beginningOf(response: IncomingMessage): Promise<string> {
  let body = "";
  for await (const piece of response.setEncoding("utf8")) if ((body += piece as string).length > LONGEST_BODY) break;
  return body;
}

/** Posts to an address that a user gave. It follows no redirect. What it answers must reach no user. */
export function post({ url, headers, body }: Call, allowPrivate: boolean, stop: AbortSignal): Promise<Reply> {
  return new Promise((done, fail) => {
    refuseIf(whyNotCall(url, allowPrivate));
    const lookup = allowPrivate ? undefined : publicOnly(resolve);
    const options = { method: "POST", headers, lookup, agent: false, signal: stop };
    const call = (new URL(url).protocol === "https:" ? https : http)(url, options, (response) => {
      const head = {
        status: response.statusCode ?? 0,
        retryAfter: Number(response.headers["retry-after"]) || undefined,
      };
      call.removeListener("error", fail).on("error", () => undefined);
      void beginningOf(response)
        .catch(() => "")
        .then((text) => done({ ...head, body: text }));
    });
    const timer = setTimeout(() => call.destroy(new Error("It did not answer in time.")), PATIENCE);
    call
      .on("close", () => clearTimeout(timer))
      .on("error", fail)
      .end(body);
  });
}
