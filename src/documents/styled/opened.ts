import type { StyledText } from "../../kit/styled-text.ts";

export const MOST_DOCUMENT_BYTES = 100 * 2 ** 20;
export const TOO_LARGE = "A document takes at most 100 MB.";

/** In points, from a page's top left corner. */
export interface Frame {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** Where a picture is in its file. Whoever has the file draws it. */
export type PictureSource =
  | /** Without a frame, the whole page. `keys` counts the numbers printed on it. */ {
      readonly page: number;
      readonly frame?: Frame;
      readonly keys?: number;
    }
  | /** A file in the zip. */ { readonly entry: string };

export interface OpenedDocument {
  readonly document: StyledText;
  /** Of a PDF. */
  readonly pages?: number;
  readonly pictures: readonly PictureSource[];
  readonly warnings: readonly string[];
}
