import type { Command } from "commander";
import envPaths from "env-paths";
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { refuse } from "../kit/refusal.ts";
import type { Store } from "../server/store/store.ts";
import { databaseFile, IN_POSTGRES, type Whereabouts } from "../server/store/whereabouts.ts";

export const withData = (command: Command): Command =>
  command.option("--data <folder>", "where campaigns and backups are kept", envPaths("realms", { suffix: "" }).data);

export function whereabouts(data: string): Whereabouts {
  const url = process.env.DATABASE_URL?.trim() ?? "";
  if (url !== "" && !/^postgres(ql)?:\/\//i.test(url))
    refuse("invalid", "DATABASE_URL must begin with postgres://; unset it to keep campaigns in SQLite.");
  // As under sudo, which drops it. An empty one asks for SQLite on purpose.
  if (process.env.DATABASE_URL === undefined && existsSync(join(data, IN_POSTGRES)))
    refuse(
      "invalid",
      `The server of ${data} keeps its campaigns in PostgreSQL, so set DATABASE_URL as it does. For SQLite, delete ${IN_POSTGRES} there.`,
    );
  return { data: resolve(data), databaseUrl: url === "" ? undefined : url };
}

/** Works beside a running server. A mistyped folder is refused, and not taken for an empty one. */
export async function withStore<Result>(data: string, use: (store: Store) => Promise<Result>, mayBeNew = false) {
  const where = whereabouts(data);
  if (!mayBeNew && where.databaseUrl === undefined && !existsSync(databaseFile(where)))
    refuse("not-found", `There are no campaigns in ${where.data}; name the server's folder with --data.`);
  const { openStore } = await import("../server/store/store.ts");
  const store = await openStore(where);
  try {
    return await use(store);
  } finally {
    await store.engine.close();
  }
}
