// Draws the home-screen icons from icon.svg. Run it after changing that file.
import sharp from "sharp";

const folder = "src/web/public";

/** `share` is how much of the square the die fills. A mask may cut away all but the middle 80%. */
async function draw(name, size, share, background) {
  const margin = Math.round((size * (1 - share)) / 2);
  await sharp(`${folder}/icon.svg`, { density: 1200 })
    .resize(size - 2 * margin)
    .flatten(background ? { background } : false)
    .extend({ top: margin, bottom: margin, left: margin, right: margin, background })
    .png({ palette: true })
    .toFile(`${folder}/${name}.png`);
}

await draw("icon-192", 192, 1);
await draw("icon-512", 512, 1);
await draw("icon-maskable", 512, 0.66, "#fbf9f4");
await draw("apple-touch-icon", 180, 0.76, "#fbf9f4");
