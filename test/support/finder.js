import { zipSync } from "fflate";

/**
 * Zips files as Finder does: in a folder, with its litter, and with decomposed UTF-8 names that are not marked as such.
 * With `spelling`, other bytes stand for each name.
 */
export function zippedByFinder(folder, files, spelling = (name) => Buffer.from(name.normalize("NFD"))) {
  const litter = new Uint8Array([0, 5, 22, 7, 255]);
  const all = [
    [`${folder}/`, new Uint8Array()],
    [`${folder}/.DS_Store`, litter],
    [`${folder}/Thumbs.db`, litter],
    ...Object.entries(files).flatMap(([name, bytes]) => [
      [`${folder}/${name}`, Buffer.from(bytes)],
      [`__MACOSX/${folder}/${name.replace(/[^/]*$/, "._$&")}`, litter],
    ]),
  ];
  // fflate would mark an accented name, so each goes in as plain letters and is written over.
  const standIn = (name, index) => `<${index}>`.padEnd(spelling(name).length, "x");
  const zip = Buffer.from(zipSync(Object.fromEntries(all.map(([name, bytes], at) => [standIn(name, at), bytes]))));
  all.forEach(([name], index) => {
    for (let at; (at = zip.indexOf(standIn(name, index))) >= 0;) spelling(name).copy(zip, at);
  });
  return zip;
}
