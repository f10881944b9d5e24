import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";

// A class that is misspelt is no error to the compiler or to a browser, and neither is a rule that nothing uses.

const files = ["src", "games"].flatMap((top) => readdirSync(top, { recursive: true }).map((file) => join(top, file)));
const read = (ending) =>
  files.filter((file) => file.endsWith(ending)).map((file) => [file, readFileSync(file, "utf8")]);
const all = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);
const classesIn = (css) => all(css.replaceAll(/\/\*[^]*?\*\/|@import.*/g, ""), /\.([a-z][\w-]*)/gi);
const lacking = (wanted, present) => [...new Set(wanted)].filter((each) => !present.includes(each));

const components = read(".tsx");
const modules = read(".module.css");
const shared = read(".css").filter(([file]) => !file.endsWith(".module.css"));
const GLOBAL = /:global\(([^)]*)\)/g;

/** The words that can end up in a file's `className`s. */
function plainClasses([file, text]) {
  const words = [];
  function visit(node, inside) {
    if (inside && ts.isStringLiteralLike(node)) words.push(...node.text.split(" "));
    else if (inside && ts.isConditionalExpression(node))
      for (const each of [node.whenTrue, node.whenFalse]) visit(each, true);
    else if (inside && ts.isBinaryExpression(node)) visit(node.right, true);
    else ts.forEachChild(node, (child) => visit(child, inside || node.name?.text === "className"));
  }
  visit(ts.createSourceFile(file, text, ts.ScriptTarget.Latest), false);
  return words;
}

test("components use every class of the modules, and no other", () => {
  const defined = modules.flatMap(([file, css]) =>
    classesIn(css.replaceAll(GLOBAL, "")).map((name) => `${file} ${name}`),
  );
  const used = components.flatMap(([file, text]) =>
    [...text.matchAll(/^import (\w+) from "(.*\.module\.css)"/gm)].flatMap(([, binding, path]) =>
      all(text, new RegExp(`\\b${binding}\\.(\\w+)`, "g")).map((name) => `${join(dirname(file), path)} ${name}`),
    ),
  );
  expect(lacking(used, defined), "not defined").toEqual([]);
  expect(lacking(defined, used), "not used").toEqual([]);
});

test("every plain class is a shared one, and every shared one is used", () => {
  const isOurs = (name) => !name.startsWith("lucide");
  const defined = shared.flatMap(([, css]) => classesIn(css)).filter(isOurs);
  const used = components.flatMap(plainClasses);
  const reached = modules.flatMap(([, css]) => all(css, GLOBAL).flatMap(classesIn)).filter(isOurs);
  expect(lacking([...used, ...reached], defined), "not defined").toEqual([]);
  expect(lacking(defined, used), "not used").toEqual([]);
  expect(new Set(shared.map(([file]) => dirname(file)))).toEqual(new Set([join("src/kit/ui/styles")]));
});

test("every part that is looked for is marked", () => {
  const sought = [".css", ".ts", ".tsx"].flatMap(read).flatMap(([, text]) => all(text, /\[data-part="(.*?)"\]/g));
  const marks = components.flatMap(([, text]) => all(text, /\sdata-part=(".*?"|\{.*?\})/g));
  const marked = marks.flatMap((mark) => all(mark, /"(.*?)"/g));
  expect(lacking(sought, marked)).toEqual([]);
});
