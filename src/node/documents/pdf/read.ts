import { getDocumentProxy, getResolvedPDFJS } from "unpdf";
import type { OpenedDocument } from "../../../documents/styled/opened.ts";
import { MOST_CHARACTERS } from "../../../documents/styled/read.ts";
import { sumBy } from "../../../kit/arithmetic.ts";
import { refuse } from "../../../kit/refusal.ts";
import { styledTextOf } from "../../../kit/styled-text.ts";
import { refuseAsDamaged, refuseAsLocked, refuseAsTooLong } from "../refusals.ts";
import { commonest } from "../sizes.ts";
import { boxesAmong, picturesAmong } from "./artwork.ts";
import { layOut, type Page } from "./layout.ts";
import type { Matrix } from "./matrix.ts";
import { type Item, type PdfPage, piecesOf } from "./pieces.ts";
import { shapesOf } from "./shapes.ts";

const MOST_PAGES = 500;

// PDF.js hands fonts over with this, which Node 20 lacks.
if (!("transferToFixedLength" in ArrayBuffer.prototype))
  Object.defineProperty(ArrayBuffer.prototype, "transferToFixedLength", {
    value(this: ArrayBuffer, length: number) {
      return this.slice(0, length);
    },
  });

/** Which way up most of the text is, in degrees. */
const turnOf = (items: readonly Item[]) =>
  commonest(
    items,
    ({ transform }) =>
      (90 * Math.round(Math.atan2(transform[1] as number, transform[0] as number) / (Math.PI / 2)) + 360) % 360,
    ({ str }) => str.length,
  );

async function readPage(page: PdfPage): Promise<Page> {
  const { OPS, AnnotationMode } = await getResolvedPDFJS();
  const drawing = await page.getOperatorList({ annotationMode: AnnotationMode.DISABLE });
  // Normalising would also spell ½ as 1⁄2, which reads as 11⁄2 after a 1.
  const items = (await page.getTextContent({ disableNormalization: true })).items.filter((item) => "str" in item);
  const rotation = items.length > 0 ? turnOf(items) : page.rotate;
  const { transform, width, height } = page.getViewport({ scale: 1, rotation });
  const [view, frame] = [transform as Matrix, { left: 0, top: 0, right: width, bottom: height }];
  const fontOf = (id: string) =>
    page.commonObjs.has(id) ? ((page.commonObjs.get(id) as { name?: string }).name ?? "") : "";
  const [pieces, shapes] = [piecesOf(items, view, fontOf), shapesOf(drawing, OPS, view, frame)];
  const pictures = picturesAmong(shapes, pieces, frame);
  page.cleanup();
  return {
    frame,
    pieces,
    pictures: rotation === page.rotate ? pictures : [],
    boxes: boxesAmong(shapes, pictures, frame),
  };
}

const BLANK: Page = { frame: { left: 0, top: 0, right: 1, bottom: 1 }, pieces: [], pictures: [], boxes: [] };

const listed = (numbers: readonly number[]) =>
  numbers.slice(0, 12).join(", ") + (numbers.length > 12 ? ` and ${numbers.length - 12} more` : "");

function checkLegible(pages: readonly Page[]): void {
  const texts = pages.map(({ pieces }) => pieces.map(({ text }) => text).join(""));
  const text = texts.join("");
  // A scan may still have a shop's stamp on every page.
  const isScan =
    pages.every(({ pictures }, at) => pictures.length > 0 && (texts[at]?.length ?? 0) < 100) &&
    new Set(texts.map((each) => each.replace(/\d/g, ""))).size === 1 &&
    pages.length > 1;
  if (text === "" || isScan)
    refuse(
      "no-text",
      "That PDF has no text, only pictures of its pages. Put it through text recognition (OCR), and try again.",
    );
  if (text.replace(/[^\p{L}\d ]/gu, "").length < text.length / 3)
    refuse(
      "no-text",
      "That PDF’s fonts do not say which letters they draw. Put it through text recognition (OCR), and try again.",
    );
}

/** Many programs put a file's name, or nothing, for its title. */
const titleOf = (given: unknown) =>
  typeof given === "string" && !/^\s*$|^untitled|^about:|\.\w{2,4}$|^microsoft /i.test(given)
    ? given.trim()
    : undefined;

export async function readPdf(bytes: Buffer, onProgress?: (share: number) => void): Promise<OpenedDocument> {
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0, maxImageSize: 1 }).catch(
    (error: unknown) => ((error as Error).name === "PasswordException" ? refuseAsLocked() : refuseAsDamaged()),
  );
  try {
    const { numPages } = pdf;
    if (numPages > MOST_PAGES)
      refuse("too-large", `A PDF takes at most ${MOST_PAGES} pages, and this has ${numPages}.`);
    const [pages, damaged]: [Page[], number[]] = [[], []];
    let length = 0;
    for (let number = 1; number <= numPages; number++) {
      const page = await pdf
        .getPage(number)
        .then(readPage)
        .catch(() => BLANK);
      if (page === BLANK) damaged.push(number);
      pages.push(page);
      length += sumBy(page.pieces, ({ text }) => text.length);
      if (length > MOST_CHARACTERS) refuseAsTooLong();
      onProgress?.(number / numPages);
    }
    if (damaged.length === numPages) refuseAsDamaged();
    checkLegible(pages);
    const { paragraphs, pictures } = layOut(pages);
    const { info } = await pdf.getMetadata();
    const wordless = pages.flatMap(({ pieces, pictures }, at) =>
      pieces.length === 0 && pictures.length > 0 ? [at + 1] : [],
    );
    const warnings = [
      ...(damaged.length > 0 ? [`These pages are damaged, and were left out: ${listed(damaged)}.`] : []),
      ...(wordless.length > numPages / 3
        ? [`These pages are only pictures, so any words on them were not read: ${listed(wordless)}.`]
        : []),
    ];
    return {
      document: styledTextOf(paragraphs, titleOf((info as { Title?: unknown }).Title)),
      pages: numPages,
      pictures,
      warnings,
    };
  } finally {
    await pdf.destroy();
  }
}
