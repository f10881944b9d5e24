import { isUtf8 } from "node:buffer";
import { MOST_DOCUMENT_BYTES, type OpenedDocument, TOO_LARGE } from "../../documents/styled/opened.ts";
import { MOST_CHARACTERS, readText } from "../../documents/styled/read.ts";
import { refuse } from "../../kit/refusal.ts";
import { refuseAsLocked, refuseAsTooLong, refuseAsUnknown } from "./refusals.ts";

const NOT_UTF8 =
  "This file is not in UTF-8, so some letters show as \ufffd. It may be in Windows-1252 (“ANSI”): save it again as UTF-8.";

const signatures = {
  pdf: /^[^\n]{0,1000}?\s*%PDF-\d/,
  zip: /^PK\p{Cc}{2}/u,
  oldOffice: /^\xd0\xcf.\xe0/,
  rtf: /^\{\\rtf/,
  picture: /^(?:\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF[^]{4}WEBP)/,
};

/** Told by its first bytes, since a name can be anything. */
export function formatOf(bytes: Buffer) {
  const head = bytes.toString("latin1", 0, 1024);
  const formats = Object.keys(signatures) as (keyof typeof signatures)[];
  return formats.find((format) => signatures[format].test(head)) ?? (head.includes("\0") ? "other" : "text");
}

async function open(bytes: Buffer, onProgress?: (share: number) => void): Promise<OpenedDocument> {
  switch (formatOf(bytes)) {
    case "pdf":
      return (await import("./pdf/read.ts")).readPdf(bytes, onProgress);
    case "zip":
      return (await import("./office/read.ts")).readOffice(bytes);
    case "oldOffice":
      if (bytes.includes("EncryptedPackage", 0, "utf16le")) refuseAsLocked();
      return refuse("old-format", "That is an old Word file (.doc). Save it as DOCX or PDF, and try again.");
    case "rtf":
      return refuse("old-format", "That is an RTF file. Save it as DOCX or PDF, and try again.");
    case "picture":
      return refuse("no-text", "That is a picture, and has no text to read. It can be a scene’s map, or a handout.");
    case "other":
      return refuseAsUnknown();
    case "text":
      return {
        document: readText(new TextDecoder().decode(bytes)),
        pictures: [],
        warnings: isUtf8(bytes) ? [] : [NOT_UTF8],
      };
  }
}

/** Reads a PDF, DOCX, ODT, HTML, Markdown or text. */
export async function readDocument(bytes: Buffer, onProgress?: (share: number) => void): Promise<OpenedDocument> {
  if (bytes.length > MOST_DOCUMENT_BYTES) refuse("too-large", TOO_LARGE);
  const opened = await open(bytes, onProgress);
  const { text } = opened.document;
  if (text.trim() === "") refuse("no-text", "There is no text in that document.");
  if (text.length > MOST_CHARACTERS) refuseAsTooLong();
  return opened;
}
