import { Reach } from "./reach/reach.ts";
import { run, type Server, type ServerOptions } from "./running.ts";

/** Starts a server, which can stop, put a backup in place and start again on the same port. */
export async function startServer(options: ServerOptions): Promise<Server> {
  const reach = new Reach(options);
  let restarting = Promise.resolve();

  async function restartOn(backup: string): Promise<void> {
    const { restore } = await import("./store/restore.ts");
    await current.close();
    const problem = await restore(options, backup).then(
      () => undefined,
      (error: unknown) => `The restore failed, and changed nothing: ${(error as Error).message}`,
    );
    // PostgreSQL keeps the host key among what was just replaced, and the host's page has to stay open.
    current = await run({ ...options, port: current.port, hostKey: current.hostKey, rescue: true }, reach, onRestore);
    current.health.problem = problem;
  }

  const onRestore = (backup: string) => void (restarting = restarting.then(() => restartOn(backup)));
  let current = await run(options, reach, onRestore);
  return {
    port: current.port,
    hostKey: current.hostKey,
    get store() {
      return current.store;
    },
    get health() {
      return current.health;
    },
    reach,
    runJobs: () => current.runJobs(),
    close: () => restarting.then(() => current.close()).finally(() => reach.stop()),
  };
}
