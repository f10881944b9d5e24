// The linter's rules for which folder may import which. See docs/architecture.md.
import { dirname, relative, resolve, sep } from "node:path";

/** Each folder of `src` imports only from itself and from those before it. */
const pure = ["dice", "kit", "documents", "realm", "campaign", "forecast", "storyteller"];
const layers = [...pure, "library", "index.ts", "node", "server", "cli"];

const INPUT_OUTPUT = /^(node:|fastify|@fastify\/|kysely|pg$)/;
const PAGE = /^src\/web\/|\/ui\//;

/** The game's folder, for a file of one, also among the tests. */
const gameOf = (path) => /^(.*\/)?games\/[^/]+\//.exec(path)?.[0];
const layerOf = (path) => path.split("/")[1];

export function whyNotImport(from, to) {
  if (PAGE.test(to) && !PAGE.test(from)) return "Only the page imports from the page.";
  if (PAGE.test(from) && /\/(state|events)\.ts$/.test(to)) return "The page sees views, never state or events.";
  if (gameOf(from)) {
    const own = gameOf(to) === gameOf(from);
    return own || /^src\/(kit|dice)\//.test(to) ? undefined : "A game imports only itself, src/kit and src/dice.";
  }
  if (!from.startsWith("src/")) return undefined;
  const layer = layerOf(from);
  if (!to.startsWith("src/"))
    return layer === "library" ? undefined : "Only the library names a game. All else is handed the list.";
  const allowed = layer === "web" ? [...pure, "web"] : layers.slice(0, layers.indexOf(layer) + 1);
  return allowed.includes(layerOf(to)) ? undefined : `src/${layer} does not import src/${layerOf(to)}.`;
}

const inProject = (path) => relative(resolve(import.meta.dirname, ".."), path).replaceAll(sep, "/");

const imports = {
  create(context) {
    const from = inProject(context.filename);
    function check({ source }) {
      if (typeof source?.value !== "string") return;
      const message = source.value.startsWith(".")
        ? whyNotImport(from, inProject(resolve(dirname(context.filename), source.value)))
        : INPUT_OUTPUT.test(source.value) && !/^src\/(node|server|cli)\//.test(from) && "No I/O in this folder.";
      if (message) context.report({ node: source, message });
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
    };
  },
};

const clock = {
  create: (context) => ({
    "NewExpression[callee.name='Date'][arguments.length=0]": (node) =>
      context.report({ node, message: "Rules read no clock." }),
  }),
};

export default { meta: { name: "boundaries" }, rules: { imports, clock } };
