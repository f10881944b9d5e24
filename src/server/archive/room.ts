import { statfs } from "node:fs/promises";
import { refuse } from "../../kit/refusal.ts";

const inMegabytes = (bytes: number) => `${Math.ceil(bytes / 1e6).toLocaleString("en")} MB`;

/** Gives the check that so many bytes fit on the disk of `path`. A host's quota can be anything, so that is the limit. */
export async function roomAt(path: string, what = "archive"): Promise<(bytes: number) => void> {
  const { bavail, bsize } = await statfs(path);
  const free = bavail * bsize;
  return (bytes) => {
    if (bytes > free)
      refuse("too-large", `That ${what} takes ${inMegabytes(bytes)}, and the disk has ${inMegabytes(free)} free.`);
  };
}
