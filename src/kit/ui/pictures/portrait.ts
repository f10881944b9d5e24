import * as field from "../../fields.ts";
import { refuse } from "../../refusal.ts";

const SIDE = 256;
const QUALITIES = [0.85, 0.7, 0.5, 0.3];

/** The middle square of a picture, as a JPEG that is small enough for the server. */
export async function portraitFrom(file: File): Promise<string> {
  const picture = await createImageBitmap(file).catch(() =>
    refuse("invalid", `${file.name} is not a picture that this browser can read. Try a JPEG or a PNG.`),
  );
  const { width, height } = picture;
  const square = Math.min(width, height);
  const canvas = Object.assign(document.createElement("canvas"), { width: SIDE, height: SIDE });
  const pen = canvas.getContext("2d") ?? refuse("invalid", "This browser cannot shrink pictures.");
  // A JPEG would turn whatever is transparent black.
  pen.fillStyle = "white";
  pen.fillRect(0, 0, SIDE, SIDE);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(picture, (width - square) / 2, (height - square) / 2, square, square, 0, 0, SIDE, SIDE);
  picture.close();
  const tries = QUALITIES.map((quality) => canvas.toDataURL("image/jpeg", quality));
  return (
    tries.find((each) => field.portrait.safeParse(each).success) ??
    refuse("too-large", "That picture cannot be made small enough. Try a plainer one.")
  );
}
