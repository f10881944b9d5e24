import { sql } from "kysely";
import { refuse } from "../../kit/refusal.ts";
import type { Database, Engine } from "./database.ts";
import { type Migration, migrations } from "./migrations.ts";

/** How many migrations a database has had. */
export async function formatOf({ dialect, database }: Pick<Engine, "dialect" | "database">): Promise<number> {
  const table =
    dialect === "sqlite"
      ? sql`select 1 from sqlite_master where name = 'realms_format'`
      : sql`select 1 where to_regclass('realms_format') is not null`;
  if ((await table.execute(database)).rows.length === 0) return 0;
  const { rows } = await sql<{ format: number }>`select max(format) as format from realms_format`.execute(database);
  return rows[0]?.format ?? 0;
}

export function checkNotNewer(name: string, format: number, known = migrations.length): void {
  if (format > known)
    refuse("newer-format", `${name} was saved by a newer version of Realms, so update Realms to open it.`);
}

interface Plan {
  readonly steps?: readonly Migration[];
  /** Runs before anything that has been saved is changed. If it fails, nothing is. */
  readonly backUp?: () => Promise<unknown>;
}

/** All the migrations that are due run whole or not at all, in whichever process comes first. */
export async function migrate(engine: Engine, { steps = migrations, backUp }: Plan = {}): Promise<void> {
  const { dialect, name } = engine;
  const found = await formatOf(engine);
  checkNotNewer(name, found, steps.length);
  if (found === steps.length) return;
  if (found > 0) await backUp?.();
  await engine.patient.transaction().execute(async (database: Database) => {
    if (dialect === "postgres") await sql`select pg_advisory_xact_lock(hashtext('realms_format'))`.execute(database);
    await sql`create table if not exists realms_format (format integer primary key)`.execute(database);
    for (let format = await formatOf({ dialect, database }); format < steps.length; format++) {
      for (const step of steps[format]?.(dialect) ?? [])
        await (typeof step === "string" ? sql.raw(step).execute(database) : step(database));
      await sql`insert into realms_format values (${sql.lit(format + 1)})`.execute(database);
    }
  });
}
