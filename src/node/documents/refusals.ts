import { refuse } from "../../kit/refusal.ts";

export function refuseAsLocked(): never {
  refuse("locked", "That file is locked with a password. Save a copy without one, and try again.");
}

export function refuseAsUnknown(): never {
  refuse(
    "no-document",
    "That is not a PDF, DOCX or ODT file, nor HTML, Markdown or text in UTF-8. If it is text, it may be in UTF-16 (“Unicode”): save it again as UTF-8.",
  );
}

export function refuseAsDamaged(): never {
  refuse("damaged", "That file is damaged, and may have been cut short. Download or save it again.");
}

export function refuseAsTooLong(): never {
  refuse("too-large", "The text is over 5 MB, so convert it in smaller parts.");
}
