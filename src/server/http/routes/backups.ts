import { createReadStream } from "node:fs";
import { basename } from "node:path";
import { z } from "zod";
import { refuse } from "../../../kit/refusal.ts";
import { roomAt } from "../../archive/room.ts";
import { damageIn } from "../../store/files.ts";
import { likelyFolders } from "../../store/second-folder.ts";
import { withReceived } from "../received.ts";
import { answers, type Api, byHost, described, type Services } from "./services.ts";

const SQLITE = "application/vnd.sqlite3";

/** Backups of the whole server. They are needed most when the database cannot be opened. */
export function backupRoutes(api: Api, { health, data, restore }: Services): void {
  const config = { withoutDatabase: true };
  const common = { tags: ["Hosting"], security: byHost };
  const named = z.strictObject({ backup: z.string().max(100) });
  const facts = answers(described("`{damage, problem, last, sound, backups, folder, daily, second, run}`"));
  api.addContentTypeParser(SQLITE, (_request, body, done) => done(null, body));

  async function soundFile(name: string): Promise<string> {
    const backup = (await health.backups.list()).find(({ file }) => basename(file) === name);
    if (!backup) refuse("not-found", "There is no such backup.");
    if ((await damageIn(backup.file)) !== undefined) refuse("damaged", "That backup is damaged, so choose another.");
    return backup.file;
  }

  api.get(
    "/backups",
    { config, schema: { ...common, summary: "The backups, and whether the database is damaged", response: facts } },
    () => health.facts(),
  );

  api.post(
    "/backups",
    { schema: { ...common, summary: "Makes a backup now", body: z.strictObject({}), response: facts } },
    () => health.backUpNow().then(() => health.facts()),
  );

  api.get(
    "/backups/:backup",
    {
      config,
      schema: {
        ...common,
        summary: "A backup as a file, if it is sound",
        params: named,
        response: answers(described("A SQLite file.")),
      },
    },
    async ({ params: { backup } }, reply) => {
      const file = await soundFile(backup);
      const disposition = `attachment; filename="${basename(file)}"`;
      return reply.type(SQLITE).header("content-disposition", disposition).send(createReadStream(file));
    },
  );

  api.post(
    "/backups/upload",
    {
      config,
      schema: {
        ...common,
        consumes: [SQLITE],
        summary: "Checks a backup's file and adds it to the list, to be restored",
        response: answers(z.object({ backup: z.string() })),
      },
    },
    async (request) => {
      // Loaded here, so that the server starts without it.
      const { takeIn } = await import("../../store/restore.ts");
      const expected = { data, type: SQLITE, checkLength: await roomAt(data, "backup") };
      return { backup: basename(await withReceived(request, expected, (file) => takeIn(health.backups, file))) };
    },
  );

  api.get(
    "/backups/second-folder",
    {
      schema: {
        ...common,
        summary: "Folders of the server's computer that may suit copies",
        response: answers(z.object({ likely: z.array(z.string()) })),
      },
    },
    async () => ({ likely: await likelyFolders() }),
  );

  api.post(
    "/backups/second-folder",
    {
      schema: {
        ...common,
        summary: "Copies the last backup to a `folder`, and each one from now on. `null` stops that",
        body: z.strictObject({ folder: z.string().max(1000).nullable() }),
        response: facts,
      },
    },
    ({ body }) => health.copyTo(body.folder).then(() => health.facts()),
  );

  api.post(
    "/restoration",
    {
      config,
      schema: {
        ...common,
        summary: "Puts a `backup` in the place of every campaign. The server answers, and then restarts",
        body: named,
        response: answers(z.object({})),
      },
    },
    async ({ body }, reply) => {
      const file = await soundFile(body.backup);
      reply.raw.once("close", () => restore(file));
      return {};
    },
  );
}
