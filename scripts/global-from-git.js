// To install from a git URL, npm makes a passing clone and runs `npm install` in it. Under `--global` that inner install
// is global too: it puts the package's folder aside for a link to the clone, which is then deleted (npm/cli issue 6984).
//
// Whatever npm unpacks while the link stands is lost. A package that bundles a dependency is unpacked before all others,
// and that is the only reason for `bundleDependencies` in package.json.
import { existsSync, lstatSync, mkdirSync, readdirSync, realpathSync, renameSync, unlinkSync } from "node:fs";
import { basename, join } from "node:path";

export function undoLinkToClone() {
  const { npm_config_global_prefix: prefix, npm_package_name: name } = process.env;
  // A link to anyone's own clone, as `npm link` makes, is wanted.
  if (!prefix || !basename(process.cwd()).startsWith("git-clone")) return;
  const modules = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules");
  const place = join(modules, name);
  if (!lstatSync(place, { throwIfNoEntry: false })?.isSymbolicLink()) return;
  if (!existsSync(place) || realpathSync(place) !== realpathSync(".")) return;
  unlinkSync(place);
  const aside = readdirSync(modules).find((each) => new RegExp(`^\\.${name}-\\w{8}$`).test(each));
  if (aside) renameSync(join(modules, aside), place);
  else mkdirSync(place);
}
