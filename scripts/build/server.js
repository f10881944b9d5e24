import { build } from "vite";

/** Turns source files into JavaScript for Node, file for file. Those under `root` land directly in `outDir`. */
export function buildForNode({ files, root, outDir, plugins }) {
  return build({
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    plugins,
    ssr: { external: true },
    build: {
      ssr: true,
      target: "node20",
      outDir,
      rolldownOptions: {
        input: files,
        treeshake: false,
        output: { preserveModules: true, preserveModulesRoot: root, entryFileNames: "[name].js" },
      },
    },
  });
}
