import { looksLikeMap } from "../../documents/maps/read.ts";
import { MOST_DOCUMENT_BYTES, type OpenedDocument, TOO_LARGE } from "../../documents/styled/opened.ts";
import { type Refusal, refuse, Refused } from "../../kit/refusal.ts";
import { postFile, unreachable } from "../../kit/ui/api.ts";

export interface Stage {
  readonly doing: string;
  /** From 0 to 1, if it is known. */
  readonly share?: number;
}

export const isPicture = ({ type }: File): boolean => /^image\/(?:png|jpeg|webp|gif)$/.test(type);

/** Parts a module from the maps that are dropped with it. */
export async function sorted(files: readonly File[]): Promise<{ file?: File; extras: File[] }> {
  const maps = await Promise.all(
    files.map(async (file) => isPicture(file) || looksLikeMap(await file.slice(0, 200).text())),
  );
  const [file, second] = files.filter((_, at) => !maps[at]);
  if (second) refuse("invalid", "Drop one module at a time. Its maps can come with it.");
  return { file, extras: files.filter((_, at) => maps[at]) };
}

export const stemOf = ({ name }: File): string =>
  name
    .replace(/\.\w{1,8}$/, "")
    .replace(/[-_\s]+/g, " ")
    .trim();

/** Has the server read a file, by one of the routes for documents. */
export async function openFile(
  path: string,
  token: string,
  file: File,
  onStage?: (stage: Stage) => void,
): Promise<OpenedDocument> {
  if (file.size > MOST_DOCUMENT_BYTES) refuse("too-large", TOO_LARGE);
  const { responseText } = await postFile(`${path}?progress=true`, token, file, (request) => {
    request.upload.onprogress = ({ loaded, total }) =>
      onStage?.(loaded < total ? { doing: "Sending the file…", share: loaded / total } : { doing: "Reading it…" });
    request.onprogress = () => {
      const told = [...request.responseText.matchAll(/^\{"progress":([\d.]+)\}$/gm)].at(-1);
      if (told) onStage?.({ doing: "Reading its pages…", share: Number(told[1]) });
    };
  });
  let answer: OpenedDocument | { error: Refusal };
  try {
    answer = JSON.parse(responseText.slice(responseText.lastIndexOf("\n") + 1)) as typeof answer;
  } catch {
    unreachable();
  }
  if ("error" in answer) throw new Refused(answer.error);
  return answer;
}
