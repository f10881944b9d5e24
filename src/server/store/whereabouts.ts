import { join } from "node:path";

/** Backups go to the data folder, and so does the database unless it is PostgreSQL's. */
export interface Whereabouts {
  readonly data: string;
  readonly databaseUrl?: string;
}

export const databaseFile = ({ data }: Whereabouts): string => join(data, "realms.db");

/** The file in a data folder that says that its server last ran on PostgreSQL. */
export const IN_POSTGRES = "in-postgresql.txt";
