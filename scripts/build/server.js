import { relative } from "node:path";
import { build, normalizePath } from "vite";
import { neededBy } from "./needed.js";

/**
 * Node is slow to load hundreds of small files, so what each of these needs is joined into one. A later one builds on
 * those before it.
 */
const JOINED = {
  dice: /\/cli\/(main|roll|odds)\.ts$/,
  games: /\/games\/index\.ts$/,
  campaign: /\/node\/catalog\.ts$/,
  server: /\/server\/server\.ts$/,
};

const isGame = (id) => /\/games\/[^/]+\/game\.ts$/.test(id);

/** The command runs when it is loaded, and the list would bring the games with it. */
const staysApart = (id) => isGame(id) || /\/(cli\/main|games\/index)\.ts$/.test(id);

/** Turns source files into JavaScript for Node. Each keeps its name, and those under `root` land directly in `outDir`. */
export function buildForNode({ files, root, outDir, plugins = [] }) {
  const joined = Object.entries(JOINED).map(([name, file]) => ({ name, needs: neededBy(file) }));
  const groups = joined.map(({ name, needs }) => ({ name, test: (id) => needs.has(id) && !staysApart(id) }));
  const nameOf = (file) => normalizePath(relative(root, file)).replace(/^\.\.\/|\.ts$/g, "");
  /** A game finds its content from where its code lies, and `node/package.ts` the package from one folder down. */
  function chunkFileNames({ moduleIds }) {
    const game = moduleIds.find(isGame);
    return game ? `${nameOf(game)}-code.js` : "joined/[name].js";
  }
  return build({
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    plugins: [...plugins, ...joined.map(({ needs }) => needs)],
    ssr: { external: true },
    build: {
      ssr: true,
      target: "node20",
      outDir,
      rolldownOptions: {
        input: Object.fromEntries(files.map((file) => [nameOf(file), file])),
        treeshake: false,

        output: { codeSplitting: { groups }, entryFileNames: "[name].js", chunkFileNames },
      },
    },
  });
}
