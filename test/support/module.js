import { importer } from "../../games/roa/adnd/importer.ts";
import { bookletOf } from "../../src/documents/modules/booklet.ts";
import { readModule } from "../../src/documents/modules/read.ts";
import { readText } from "../../src/documents/styled/read.ts";

export const CELLARS = `# The Vintner's Cellars

The vintner has not been seen since the harvest.

## Wandering monsters

| d4 | Who |
| --- | --- |
| 1-3 | 1d4 kobolds, rolling a cask |
| 4 | A draught puts out a candle |

## Level one

### 1. The Stair

> Wet steps go down into a smell of vinegar.

The bottom step is loose, and under it are 12 sp.

### 2. The Press Room

> A great screw stands in the middle of the floor.

Here 3 kobolds (AC 7; HD ½; hp 2; #AT 1; D 1-4; ML 6) are treading grapes. They run to room 3 if hurt. A crock holds 40 gp and a potion of healing.

### 3. The Vault

A few giant rats (AC 7; HD ½; hp 2; #AT 1; D 1-3) nest behind the door.

### 4. The Hidden Bin

> One bottle lies here, alone.

The bottle is worth 80 gp.
`;

export const readingOf = (text, options) => readModule(readText(text), { importer, ...options });

export const bookletFrom = (text, game = "roa") =>
  JSON.parse(
    JSON.stringify(
      bookletOf(readingOf(text, game === "roa" ? {} : { importer: undefined }), { title: "The Cellars", game }),
    ),
  );

/** Four rooms in a row, with a door between each two. The last door is secret. */
export const CELLAR_MAP = {
  width: 24,
  height: 5,
  rooms: [{ x: 0, y: 0, width: 24, height: 5 }],
  walls: [6, 12, 18].map((x) => [x, 0, x, 5]),
  doors: [6, 12, 18].map((x) => ({ at: [x, 2, x, 3], secret: x === 18 })),
};

export const pinning = (booklet) =>
  [0, 1, 2, 3].map((at) => ({ type: "pin-place", booklet, place: `p${at + 1}`, at: { x: 6 * at + 3, y: 2 } }));
