const box = (x, y, width, height) => ({ x, y, width, height });
const outline = (...numbers) => ({ outline: numbers.flatMap((x, at) => (at % 2 ? [] : [{ x, y: numbers[at + 1] }])) });
const stamp = (kind, x, y, width = 1, height = 1, more = {}) => ({ kind, x, y, width, height, ...more });
const key = (title, x, y) => ({ at: { x, y }, title });

/** An undercroft with one of everything that can be drawn. */
export const priory = {
  ...{ type: "set-map", width: 26, height: 24, entrance: { x: 9, y: 13 } },
  rooms: [
    ...[box(6, 3, 7, 8), box(9, 11, 1, 1), box(7, 12, 5, 4), box(1, 16, 4, 3), box(2, 19, 2, 3), box(3, 14, 1, 2)],
    ...[box(5, 12, 2, 1), box(5, 18, 2, 1), box(7, 17, 7, 3), box(10, 16, 1, 1), box(1, 3, 4, 4), box(5, 5, 1, 1)],
    ...[box(3, 7, 1, 4), box(13, 9, 2, 1), box(14, 9, 1, 6), box(14, 14, 3, 1), box(14, 18, 3, 1)],
    ...[box(8, 1, 3, 3), box(2, 11, 3, 3)].map((room) => ({ ...room, round: true })),
    outline(
      16,
      14,
      17.6,
      13.3,
      19,
      14.3,
      20.6,
      13.2,
      22.6,
      14,
      22.2,
      15.8,
      24.6,
      16.6,
      24.4,
      18.4,
      22.3,
      18.3,
      21.8,
      20.4,
      19.6,
      19.6,
      17.8,
      20.6,
      15.6,
      19.4,
      15.6,
      17.6,
      16.7,
      16.5,
    ),
  ],
  doors: [
    ...[
      [3, 15, 4, 15],
      [6, 12, 6, 13],
      [6, 18, 6, 19],
      [10, 16.5, 11, 16.5],
      [13, 9, 13, 10],
      [14, 18, 14, 19],
    ].map((at) => ({ at })),
    ...[
      [6, 5, 6, 6],
      [3, 10, 4, 10],
    ].map((at) => ({ at, secret: true })),
  ],
  water: [
    { ...outline(9.8, 18.5, 11.2, 18, 11.8, 16.4, 14.4, 16, 14, 18.5, 14.4, 21, 8.6, 21), shallow: true },
    outline(18.2, 16.4, 20, 15.4, 22, 16.2, 25.5, 15.8, 25.5, 19, 21.6, 19.4, 19.6, 18.7, 17.8, 18.2),
  ],
  lamps: [{ at: { x: 9, y: 10 }, radius: 4 }],
  stamps: [
    ...[4, 6, 8].flatMap((y) => [stamp("pillar", 7, y), stamp("pillar", 11, y)]),
    ...[stamp("bench", 6, 3, 1, 2), stamp("table", 12, 5, 1, 2), stamp("rubble", 12, 3), stamp("statue", 9, 1)],
    ...[stamp("well", 3, 12), stamp("stairs", 2, 19, 2, 3), stamp("stairs", 14, 11, 1, 2), stamp("barrel", 11, 15)],
    ...[
      stamp("coffin", 8, 17),
      stamp("coffin", 9, 17),
      stamp("chest", 4, 3),
      stamp("sacks", 1, 6),
      stamp("rubble", 7, 15),
    ],
    ...[stamp("pit", 3, 8, 1, 1, { secret: true }), stamp("bones", 17, 19), stamp("boat", 20, 16, 1, 2)],
  ],
  pins: [
    key("1", 1.5, 16.5),
    key("2", 7.5, 19.5),
    key("3", 7.5, 12.5),
    key("4. The Refectory", 9.5, 4.5),
    key("5", 1.5, 3.5),
    key("6", 17.5, 15),
  ],
};
