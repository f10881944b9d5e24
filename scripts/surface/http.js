import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { catalog } from "../built-catalog.js";
import { startServer } from "../../dist/server/server.js";

const BOUNDS = ["minimum", "maximum", "minLength", "maxLength", "minItems", "maxItems"];

async function description() {
  const data = mkdtempSync(join(tmpdir(), "realms-surface-"));
  const server = await startServer({ catalog, port: 0, data, backups: false });
  try {
    return await (await fetch(`http://localhost:${server.port}/api/v1/openapi.json`)).json();
  } finally {
    await server.close();
    rmSync(data, { recursive: true });
  }
}

/** What is sent also says which fields it needs, because one more of those breaks every caller. */
function* schemaFacts(path, schema, sent) {
  const { type, properties = {}, required = [], items, additionalProperties } = schema;
  const values = "const" in schema ? [schema.const] : schema.enum;
  const forms = [schema.anyOf, schema.oneOf, schema.allOf].flatMap((each) => each ?? []);
  const bounds = BOUNDS.filter((key) => key in schema && Math.abs(schema[key]) < Number.MAX_SAFE_INTEGER);
  const terms = bounds.map((key) => `${key} ${schema[key]}`);
  if (sent && "default" in schema && typeof schema.default !== "object") terms.push(`default ${schema.default}`);
  if (sent && required.length > 0) terms.push(`needs ${required.toSorted().join(" ")}`);
  if (values) for (const value of values) yield `${path}: ${[JSON.stringify(value), ...terms].join(", ")}`;
  else if (forms.length === 0) yield `${path}: ${[type ?? "any", ...terms].join(", ")}`;
  for (const form of forms) yield* schemaFacts(path, form, sent);
  for (const [name, field] of Object.entries(properties)) yield* schemaFacts(`${path}.${name}`, field, sent);
  for (const item of [items, schema.prefixItems].flat()) if (item) yield* schemaFacts(`${path}[]`, item, sent);
  if (additionalProperties?.type) yield* schemaFacts(`${path}.*`, additionalProperties, sent);
}

function* routeFacts(route, { security = [{ none: [] }], parameters = [], requestBody, responses }) {
  for (const key of security.flatMap(Object.keys)) yield `${route} key: ${key}`;
  for (const { name, required, schema } of parameters.filter((each) => each.in === "query"))
    yield* schemaFacts(`${route} ${required ? "needs " : ""}?${name}`, schema, true);
  for (const { schema } of Object.values(responses[200].content ?? {})) yield* schemaFacts(`${route} answer`, schema);
  for (const { schema } of Object.values(requestBody?.content ?? {})) {
    if (!route.endsWith("/commands")) yield* schemaFacts(`${route} body`, schema, true);
    else
      for (const { title, properties, ...command } of schema.anyOf) {
        const own = Object.entries(properties).filter(([name]) => name !== "id" && name !== "type");
        yield* schemaFacts(`command ${title}`, { ...command, properties: Object.fromEntries(own) }, true);
      }
  }
}

export async function httpFacts() {
  const routes = Object.entries((await description()).paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, route]) => [...routeFacts(`${method.toUpperCase()} ${path}`, route)]),
  );
  return [...routes, ...catalog.commands.map(({ type, by }) => `command ${type} by: ${by}`)];
}
