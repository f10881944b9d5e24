import js from "@eslint/js";
import hooks from "eslint-plugin-react-hooks";
import { defineConfig } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";

// Each folder imports only from those before it. See docs/architecture.md.
const pure = [
  "dice",
  "kernel",
  "maps",
  "games",
  "importers",
  "packs",
  "adventure",
  "campaign",
  "forecast",
  "storyteller",
  "catalog",
];
const layers = [...pure, "node", "server", "cli", "web"];
const games = ["roa", "points", "freeform", "anaams"];

const folders = (names, message) => ({ regex: `^(\\.\\./)+(${names.join("|")})/`, message });
const below = (layer) =>
  folders(layers.slice(layers.indexOf(layer) + 1), `${layer}/ imports only from layers above it.`);
const noInputOutput = { regex: "^(node:|fastify|@fastify/|kysely|libsql|pg$)", message: "No I/O above the line." };
const forbid = (files, ...patterns) => ({ files, rules: { "no-restricted-imports": ["error", { patterns }] } });

export default defineConfig(
  { ignores: ["dist", "test-results"] },
  js.configs.recommended,
  { files: ["**/*.js"], languageOptions: { globals: globals.node } },
  { files: ["e2e/**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["src/web/public/*.js"], languageOptions: { globals: globals.serviceworker } },
  {
    files: ["src/**/*.{ts,tsx}"],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/no-confusing-void-expression": [
        "error",
        { ignoreArrowShorthand: true, ignoreVoidReturningFunctions: true },
      ],
      "@typescript-eslint/switch-exhaustiveness-check": ["error", { considerDefaultExhaustiveForUnions: true }],
      "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true }],
    },
  },
  { files: ["src/web/**/*.{ts,tsx}"], extends: [hooks.configs.flat.recommended] },

  ...pure.map((layer) => forbid([`src/${layer}/**/*.ts`], below(layer), noInputOutput)),
  ...games.map((game) =>
    forbid(
      [`src/games/${game}/**/*.ts`],
      below("games"),
      noInputOutput,
      folders(
        games.filter((other) => other !== game).flatMap((other) => [other, `games/${other}`]),
        "Games do not import each other.",
      ),
    ),
  ),
  forbid(["src/campaign/**/*.ts"], below("campaign"), noInputOutput, folders(["games"], "campaign/ names no game.")),
  forbid(["src/index.ts"], noInputOutput, { regex: "^\\./(node|server|cli|web)/", message: "The library is pure." }),
  ...["node", "server", "cli"].map((layer) => forbid([`src/${layer}/**/*.ts`], below(layer))),
  forbid(["src/web/**/*.{ts,tsx}"], noInputOutput, folders(["node", "server", "cli"], "The page has no server code."), {
    regex: "/(state|events)\\.ts$",
    message: "The page sees views, never state or events.",
  }),
  {
    files: ["src/index.ts", ...pure.map((layer) => `src/${layer}/**/*.ts`)],
    rules: {
      "no-restricted-globals": ["error", "process", "fetch", "performance", "setTimeout", "console", "localStorage"],
      "no-restricted-properties": [
        "error",
        { object: "Math", property: "random" },
        { object: "Date", property: "now" },
      ],
      "no-restricted-syntax": [
        "error",
        { selector: "NewExpression[callee.name='Date'][arguments.length=0]", message: "No clock above the line." },
      ],
    },
  },
);
