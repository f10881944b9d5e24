import { deflateSync } from "node:zlib";

export const [WIDTH, HEIGHT] = [612, 792];
const FONTS = ["Courier", "Courier-Bold", "Courier-Oblique", "Courier-BoldOblique"];

/** Windows-1252 from 128, with two ligatures in its gaps. */
const HIGH = "€ﬁ‚ƒ„…†‡ˆ‰Š‹ŒﬂŽ??‘’“”•–—";

export const pdfString = (text) =>
  `(${text.replace(/[\\()]/g, "\\$&").replace(/[^ -ÿ]/gu, (letter) => (HIGH.includes(letter) ? String.fromCharCode(128 + HIGH.indexOf(letter)) : "?"))})`;

function stream(fields, bytes) {
  const packed = deflateSync(bytes).toString("latin1");
  return `<<${fields}/Filter/FlateDecode/Length ${packed.length}>>\nstream\n${packed}\nendstream`;
}

/** A corridor with four rooms along it, in grey. */
function plan(side = 400) {
  const isFloor = (x, y) =>
    (x % 100 > 10 && x % 100 < 90 && y > 120 && y < 280) || (x > 10 && x < 390 && Math.abs(y - 200) < 12);
  const pixels = Buffer.alloc(side * side).map((_, at) => (isFloor(at % side, at / side) ? 255 : 110));
  return stream(`/Subtype/Image/Width ${side}/Height ${side}/ColorSpace/DeviceGray/BitsPerComponent 8`, pixels);
}

/** A PDF whose pages have these operators. They can use the fonts `/F0` to `/F3`, and the picture `/Map`. */
export function pdfFile(pages, { title = "", locked = false } = {}) {
  const encoding = "/Encoding<</BaseEncoding/WinAnsiEncoding/Differences[129/fi 141/fl]>>";
  const fonts = FONTS.map((name, at) => `/F${at}<</Type/Font/Subtype/Type1/BaseFont/${name}${encoding}>>`);
  const objects = [
    "<</Type/Catalog/Pages 2 0 R>>",
    `<</Type/Pages/Count ${pages.length}/MediaBox[0 0 ${WIDTH} ${HEIGHT}]/Kids[${pages.map((_, at) => `${6 + 2 * at} 0 R`).join(" ")}]>>`,
    `<</Font<<${fonts.join("")}>>/XObject<</Map 4 0 R>>>>`,
    plan(),
    `<</Title${pdfString(title)}>>`,
    ...pages.flatMap((page, at) => [
      `<</Type/Page/Parent 2 0 R/Resources 3 0 R/Contents ${7 + 2 * at} 0 R>>`,
      stream("", Buffer.from(page, "latin1")),
    ]),
  ];
  let file = "%PDF-1.4\n";
  const places = objects.map((object, at) => {
    const place = file.length;
    file += `${at + 1} 0 obj\n${object}\nendobj\n`;
    return `${String(place).padStart(10, "0")} 00000 n \n`;
  });
  const key = `<${"5a".repeat(32)}>`;
  const lock = locked ? `/ID[${key}${key}]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O${key}/U${key}>>` : "";
  const count = objects.length + 1;
  const trailer = `trailer\n<</Size ${count}/Root 1 0 R/Info 5 0 R${lock}>>\nstartxref\n${file.length}\n%%EOF\n`;
  return Buffer.from(`${file}xref\n0 ${count}\n0000000000 65535 f \n${places.join("")}${trailer}`, "latin1");
}
