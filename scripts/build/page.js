import { fileURLToPath } from "node:url";
import react from "@vitejs/plugin-react";
import { build, normalizePath, runnerImport } from "vite";
import { compression } from "vite-plugin-compression2";
import { neededBy } from "./needed.js";

/** Hands the page the `ui/index.ts` of each game in a list. */
export function listing(games) {
  const paths = games.map(({ home }) => normalizePath(fileURLToPath(new URL("ui/index.ts", home))));
  const imports = paths.map((path, at) => `import ui${at} from ${JSON.stringify(path)};`);
  const code = `${imports.join("")} export default [${paths.map((_, at) => `ui${at}`)}];`;
  return {
    name: "games",
    resolveId: (id) => (id === "virtual:games" ? `\0${id}` : undefined),
    load: (id) => (id === "\0virtual:games" ? code : undefined),
  };
}

/** A worker needs only a game's `importer.ts`, so its screens and rules are not built a second time. */
const importersOnly = {
  name: "importers only",
  enforce: "pre",
  resolveId: (id, from = "", { kind }) =>
    kind === "dynamic-import" && from.endsWith("/ui/index.ts") && !id.endsWith("/importer.ts")
      ? { id, external: true }
      : undefined,
};

/** Builds the page for the games that the source file `list` exports. */
export async function buildPage(list, outDir) {
  const { module } = await runnerImport(list, { configFile: false });
  const [shell, table, sheets, map] = [
    /\/web\/main\.tsx$/,
    /\/table\/table-screen\.tsx$/,
    /\/ui\/screens\.tsx?$/,
    /\/map\/map-pane\.tsx$/,
  ].map(neededBy);
  // Left alone, what a table needs comes as a hundred scraps, which compress badly and cost a request each.
  const isKit = (id) => /\/(src\/kit|src\/dice|lucide-react)\//.test(id) && !/prose|markdown/.test(id);
  const groups = [
    { name: "shell", test: (id) => shell.has(id) && !/(main\.tsx|(?<!\.module)\.css)$/.test(id) },
    { name: "kit", test: (id) => (table.has(id) || sheets.has(id)) && isKit(id) },
    { name: "table", test: table.has },
    ...module.games.map(({ id: name, home }) => ({
      name,
      test: (id) => sheets.has(id) && id.startsWith(normalizePath(fileURLToPath(new URL(".", home)))),
    })),
    { name: "map", test: map.has },
  ];
  await build({
    configFile: false,
    logLevel: "warn",
    root: "src/web",
    plugins: [listing(module.games), react(), shell, table, sheets, map, compression({ algorithms: ["gzip"] })],
    worker: { format: "es", plugins: () => [importersOnly, listing(module.games)] },
    // Nothing is inlined, so the content policy can forbid data: fonts.
    build: {
      outDir,
      emptyOutDir: true,
      assetsInlineLimit: 0,
      rolldownOptions: { output: { codeSplitting: { groups } } },
    },
  });
}
