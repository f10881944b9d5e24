import { unzipSync } from "fflate";
import type { Frame, PictureSource } from "../../documents/styled/opened.ts";
import { answering } from "./workers.ts";

export interface Errand {
  readonly file: Blob;
  readonly source: PictureSource;
  /** The most pixels that it may have to a side. */
  readonly side: number;
}

type Pdf = Awaited<ReturnType<typeof openPdf>>;
interface Surface {
  canvas: OffscreenCanvas;
}

/** PDF.js would ask the page for its canvases. */
class CanvasFactory {
  create(width: number, height: number) {
    const canvas = new OffscreenCanvas(width, height);
    return { canvas, context: canvas.getContext("2d") };
  }
  reset({ canvas }: Surface, width: number, height: number) {
    Object.assign(canvas, { width, height });
  }
  destroy(surface: Surface) {
    this.reset(surface, 0, 0);
  }
}

/** Its colour filters need the page too, and are done without. */
function FilterFactory() {
  return new Proxy({}, { get: () => () => "none" });
}

async function openPdf(bytes: Uint8Array) {
  const { getDocumentProxy } = await import("unpdf");
  const ownerDocument = { fonts: (globalThis as { fonts?: unknown }).fonts } as Document;
  return getDocumentProxy(bytes, {
    CanvasFactory,
    FilterFactory,
    ownerDocument,
    useWorkerFetch: false,
    useWasm: false,
    verbosity: 0,
  });
}

/** In points, so that no wall is cut off. */
const MARGIN = 4;
const MOST_PIXELS_A_POINT = 6;

async function drawPage(pdf: Pdf, number: number, side: number, frame?: Frame): Promise<OffscreenCanvas> {
  const page = await pdf.getPage(number);
  const whole = page.getViewport({ scale: 1 });
  const [left, top] = frame ? [frame.left - MARGIN, frame.top - MARGIN] : [0, 0];
  const [width, height] = frame
    ? [frame.right + MARGIN - left, frame.bottom + MARGIN - top]
    : [whole.width, whole.height];
  const scale = Math.min(MOST_PIXELS_A_POINT, side / Math.max(width, height));
  const canvas = new OffscreenCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
  const viewport = page.getViewport({ scale, offsetX: -left * scale, offsetY: -top * scale });
  // For the screen, it would wait for frames that a worker may never get.
  await page.render({ canvas: canvas as unknown as HTMLCanvasElement, viewport, intent: "print" }).promise;
  page.cleanup();
  return canvas;
}

async function drawImage(bytes: Uint8Array<ArrayBuffer>, side: number): Promise<OffscreenCanvas> {
  const image = await createImageBitmap(new Blob([bytes]));
  const scale = Math.min(1, side / Math.max(image.width, image.height));
  const canvas = new OffscreenCanvas(Math.ceil(image.width * scale), Math.ceil(image.height * scale));
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas;
}

/** A worker serves one file. */
let opened: Promise<Pdf> | undefined;

async function draw({ file, source, side }: Errand): Promise<OffscreenCanvas> {
  const bytes = async () => new Uint8Array(await file.arrayBuffer());
  if ("page" in source) return drawPage(await (opened ??= bytes().then(openPdf)), source.page, side, source.frame);
  const entry = new Uint8Array(
    unzipSync(await bytes(), { filter: ({ name }) => name === source.entry })[source.entry] ?? [],
  );
  return /\.pdf$/i.test(source.entry) ? drawPage(await openPdf(entry), 1, side) : drawImage(entry, side);
}

answering(async (errand: Errand): Promise<Blob> => (await draw(errand)).convertToBlob());
