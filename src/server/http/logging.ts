import type { FastifyBaseLogger, FastifyInstance, FastifyRequest, FastifyServerOptions } from "fastify";
import type { AddressInfo } from "node:net";
import { addressOf } from "./guard/address.ts";
import { Buckets } from "./guard/buckets.ts";

/** The shape of every key that Realms makes. */
const SECRET = /(?<![\w-])[\w-]{32}(?![\w-])/g;

/** Nothing of a request is logged but its route. This is for a key that a library puts into a fault's own words. */
const masked = (text = "") => text.replace(SECRET, "[secret]");

/** One JSON object a line. Fastify's own talk of each request stays below the level. */
export const logOptions = {
  logger: {
    level: "error",
    stream: process.stderr,
    timestamp: () => `,"time":"${new Date().toISOString()}"`,
    formatters: { level: (level) => ({ level }) },
    hooks: {
      logMethod([first, ...rest], log) {
        const fields = first instanceof Error ? { err: first } : first;
        // Or else its message would be copied as it is.
        if (typeof fields === "object" && fields && "err" in fields)
          log.call(this, { event: "fault", ...fields }, "Fault");
        else log.call(this, first, ...rest);
      },
    },
    serializers: {
      req: (request) => ({ method: request.method }),
      // Its other fields may hold a row or an address.
      err: ({ name, code, message, stack }) => ({ type: name, code, message: masked(message), stack: masked(stack) }),
    },
  },
  childLoggerFactory: (logger) => logger,
} satisfies FastifyServerOptions;

/** What is no fault, and is worth a line all the same. */
export class Events {
  private readonly log: FastifyBaseLogger;
  // So that a flood can neither fill the disk nor drown the rest.
  private readonly byAddress = new Buckets({ perSecond: 0.2, burst: 20 });
  private readonly inAll = new Buckets({ perSecond: 5, burst: 200 });
  private unlogged = 0;

  constructor(log: FastifyBaseLogger, on: boolean) {
    this.log = log.child({}, { level: on ? "info" : "silent" });
  }

  followLifeOf(app: FastifyInstance, facts: object): void {
    // A server that never listened is refused in one plain sentence instead.
    let started = false;
    const note = (event: string, more?: object) => started && this.log.info({ event, ...more });
    app.server.once("listening", () => {
      started = true;
      note("started", { ...facts, port: (app.server.address() as AddressInfo).port });
    });
    app.addHook("preClose", (done) => {
      note("stopping");
      done();
    });
    app.addHook("onClose", (_app, done) => {
      note("stopped");
      done();
    });
  }

  /** `campaign` has to be one that exists, or it could be any text of the sender's. */
  refused(request: FastifyRequest, code: string, campaign?: string): void {
    const address = addressOf(request);
    if (this.byAddress.take(address) > 0 || this.inAll.take("") > 0) {
      this.unlogged++;
      return;
    }
    const [route, unlogged] = [request.routeOptions.url, this.unlogged || undefined];
    this.log.warn({ event: "refused", code, method: request.method, route, address, campaign, unlogged });
    this.unlogged = 0;
  }
}
