// For `node --import`: the output counts as a terminal's, and in place of a browser, the link is printed.
import { register } from "node:module";

const script = (text) => `data:text/javascript,${encodeURIComponent(text)}`;
const browser = script("export default async (link) => void console.log(`The browser opens ${link}`)");

register(
  script(`export const resolve = (name, context, next) =>
    name === "open" ? { url: ${JSON.stringify(browser)}, shortCircuit: true } : next(name, context);`),
);
process.stdout.isTTY = process.env.PIPED === undefined;
