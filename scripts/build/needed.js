/** A plugin that finds what the files which match `root` import at once, however indirectly. */
export function neededBy(root) {
  let needed;
  return {
    name: `needed-by-${root}`,
    buildEnd() {
      needed = new Set([...this.getModuleIds()].filter((id) => root.test(id)));
      for (const id of needed) for (const next of this.getModuleInfo(id)?.importedIds ?? []) needed.add(next);
    },
    has: (id) => needed.has(id),
  };
}
