import { refuse } from "../../refusal.ts";
import { save } from "../save.ts";

/** The most bytes that the server takes in one request. */
const LARGEST = 1_000_000;

/** Whether it is a character is for the server to say. */
export async function readCharacterFile(file: File): Promise<unknown> {
  if (file.size > LARGEST) refuse("too-large", `${file.name} is too big: a character file takes at most 1 MB.`);
  try {
    return JSON.parse(await file.text());
  } catch {
    return refuse("invalid", `${file.name} is not a character file from Realms, or it is damaged.`);
  }
}

export const saveCharacterFile = (name: string, contents: unknown): void =>
  save(name, "realms.json", new Blob([JSON.stringify(contents, null, 2)], { type: "application/json" }));
