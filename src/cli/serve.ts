import { isIP } from "node:net";
import type { Command } from "commander";
import { checked } from "../kit/checked.ts";
import * as field from "../kit/fields.ts";
import { wholeFrom } from "../kit/numbers.ts";
import { refuse } from "../kit/refusal.ts";
import type { Catalog } from "../node/catalog.ts";
import { lanAddresses } from "../node/network.ts";
import { hostsLink, openInBrowser } from "./browser.ts";
import { noteRunning, showRunning } from "./second-start.ts";
import { whereabouts, withData } from "./whereabouts.ts";

interface Options {
  readonly port: string;
  readonly data: string;
  readonly lan?: boolean;
  readonly publicUrl?: string;
  readonly trustProxy?: string;
  readonly hostLink: boolean;
  readonly open: boolean;
  readonly quota: string;
  readonly backups: boolean;
  readonly rateLimit: boolean;
  readonly allowPrivateCalls?: boolean;
}

const portFrom = (text: string): number =>
  /^\d+$/.test(text) && Number(text) <= 65_535
    ? Number(text)
    : refuse("invalid", "--port takes a number from 0 to 65535.");

function originFrom(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.href !== `${url.origin}/`) {
    refuse("invalid", "--public-url takes an address with no path, such as https://table.example.org.");
  }
  return url.origin;
}

function isAddress(text: string): boolean {
  const [, address = "", bits = 1] = /^([^/]*)(?:\/([1-9]\d*))?$/.exec(text) ?? [];
  return isIP(address) > 0 && Number(bits) <= (isIP(address) === 4 ? 32 : 128);
}

function proxiesFrom(text: string | undefined): string[] | undefined {
  const proxies = text?.split(",").map((each) => each.trim());
  if (proxies?.some((each) => !["loopback", "uniquelocal"].includes(each) && !isAddress(each)))
    refuse(
      "invalid",
      "--trust-proxy takes addresses, ranges such as 10.0.0.0/8, loopback or uniquelocal, with commas.",
    );
  return proxies;
}

const WHO_CAN_COME = {
  "this-computer": "Only this computer can reach it.",
  network: "Phones on this Wi-Fi can reach it.",
  internet: "It is opening a tunnel, so that friends on the internet can reach it.",
};

async function lanLines(port: number): Promise<string[]> {
  const [likeliest, ...others] = lanAddresses().map((address) => `http://${address}:${port}`);
  if (likeliest === undefined) return ["This computer is on no network, so phones cannot reach it yet."];
  const { default: qrcode } = await import("qrcode");
  return [
    `Phones on the same network reach it at ${likeliest}${others.map((other) => ` or ${other}`).join("")}`,
    await qrcode.toString(likeliest, { type: "terminal", small: true }),
    "To seat a player, open Invite in your campaign: its link and QR code let them in.",
  ];
}

async function serve(
  catalog: Catalog,
  { port, data, publicUrl, quota, trustProxy, hostLink, ...switches }: Options,
): Promise<void> {
  const { lan } = switches;
  const megabytes = checked(field.whole(1, 1_000_000), wholeFrom(quota, "--quota"), "--quota");
  const options = { ...switches, ...whereabouts(data), port: portFrom(port), quota: megabytes * 1e6 };
  const origin = publicUrl === undefined ? undefined : originFrom(publicUrl);
  const proxies = proxiesFrom(trustProxy);
  const given = process.env.REALMS_HOST_KEY?.trim();
  const hostKey = given === "" ? undefined : given;
  // Loaded here, so that the other commands start without it.
  const { startServer } = await import("../server/server.ts");
  const server = await startServer({
    ...options,
    catalog,
    publicUrl: origin,
    trustProxy: proxies,
    hostKey,
    // Someone at a terminal is told in words.
    logEvents: !process.stderr.isTTY,
    rescue: process.stderr.isTTY,
  }).catch((error: unknown) => showRunning(error, { ...options, hostKey, hostLink }));
  if (!server) return;
  noteRunning(options.data, server.port);
  // Not `once`: npm passes on a signal that the terminal has sent already.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"]) process.on(signal, () => void server.close());
  // A terminal that has been closed takes no more, and the database has still to be put in order.
  for (const stream of [process.stdout, process.stderr])
    stream.removeAllListeners("error").on("error", () => undefined);

  const page = `http://localhost:${server.port}/host`;
  console.log(
    [
      hostLink
        ? `Realms is running. Open the host's link, and keep it to yourself:\n\n  ${hostsLink(server.port, server.hostKey)}\n`
        : `Realms is running. The host's link is ${page} followed by # and the host key.`,
      ...(origin === undefined ? [] : [`Invitations will point to ${origin}`]),
      ...(lan ? await lanLines(server.port) : []),
      ...(lan || origin ? [] : [`${WHO_CAN_COME[server.reach.facts.who]} The host's page has the switch for that.`]),
      `Campaigns are kept in ${options.databaseUrl === undefined ? options.data : "PostgreSQL"}. Ctrl+C stops the server.`,
    ].join("\n"),
  );
  if (switches.open) await openInBrowser(hostsLink(server.port, server.hostKey));
}

export function addServe(program: Command, catalog: Catalog): void {
  withData(program.command("serve"))
    .description("run the table, and print the host's link")
    .option("--port <number>", "the port to listen on; 0 takes any free one", "4993")
    .option("--lan", "let other devices on this network connect")
    .option("--public-url <url>", "the address that distant friends use, through a tunnel or proxy")
    .option("--trust-proxy <addresses>", "the proxies whose X-Forwarded-For is believed, such as loopback")
    .option("--no-open", "do not open the host's page in the browser")
    .option("--no-host-link", "do not print the host key, where the output is kept as a log")
    .option("--allow-private-calls", "let webhooks and notices go to addresses on this computer or its network")
    .option("--quota <megabytes>", "the most that one campaign's story may take", "1000")
    .option("--no-backups", "make no daily backups")
    .option("--no-rate-limit", "do not limit how fast requests come, nor how many sockets are open")
    .action(serve.bind(null, catalog));
}
