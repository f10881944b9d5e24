import type { Adventure, Consequence, Place } from "../documents/adventures/format.ts";
import { bearingOf } from "../kit/maps/bearing.ts";
import { GOLD, SILVER } from "../kit/money.ts";
import { named, sentences } from "../kit/phrase.ts";
import type { Hazard, RoomKind } from "../kit/realm/lore.ts";
import { makingsFor } from "./generate.ts";
import type { Makings } from "./people.ts";
import { deedsFor, doorFor, facing, siteMarks, type SiteOrder, type Writing } from "./site-deeds.ts";
import { drawnSite, layoutOf } from "./site-plan.ts";
import { denizensText, foesText } from "./voice.ts";

/** A kind with too few rooms of its own has some twice. */
function roomsFor({ chance, voice, kind }: Writing, count: number, heart: number): RoomKind[] {
  const pool = chance.shuffled(kind.rooms);
  const others = chance.shuffled(voice.linesOf("room.other"));
  return Array.from({ length: count }, (_, at) => {
    if (at === 0 || at === heart || at === count - 1)
      return at === 0 ? kind.entrance : at === heart ? kind.heart : kind.secretRoom;
    const [room = kind.entrance, round] = [pool[(at - 1) % pool.length], Math.floor((at - 1) / pool.length)];
    return round === 0 ? room : { ...room, name: `${others[round - 1] ?? round + 1} ${room.name.toLowerCase()}` };
  });
}

/** Its rooms and walls follow from its seed alone, so they are the same whoever has moved in. `makings` tells the rest. */
export function writeSite({ lore, chance, voice }: Makings, order: SiteOrder): Adventure {
  const writing = { lore, chance, voice, ...order };
  const { site, kind, holding, trouble } = writing;
  const builder = { ...writing, ...makingsFor(lore, site.seed) };
  const layout = layoutOf(builder.chance, builder.chance.between(kind.least, Math.max(kind.least, kind.most)));
  const rooms = roomsFor(builder, layout.cells.length, layout.heart);
  const { map, middles } = drawnSite(builder.chance, layout, rooms, kind.layout, site.name);

  const denizen = named(lore.denizens, holding.denizen ?? "");
  const wealth = SILVER * (4 + 9 * (denizen?.danger ?? 0) ** 1.5) * (kind.ancient ? 2 : 1);
  const coins = (share: number) => SILVER * Math.ceil((wealth * share * (0.5 + chance.share())) / SILVER);
  const between = chance.shuffled(
    rooms.map((_, at) => at).filter((at) => at > 0 && at !== layout.heart && at < rooms.length - 1),
  );
  const guarded = new Set(
    denizen
      ? [layout.heart, ...between.splice(0, denizen.band === 1 ? 0 : Math.ceil((rooms.length * holding.strength) / 9))]
      : [],
  );
  const signs = [named(kind.builders, site.builder)?.signs, named(kind.fates, site.fate)?.signs, denizen?.signs];
  const suits = (is: Hazard["is"]) =>
    chance.shuffled(
      lore.hazards.filter(
        (each) => each.is === is && (each.layouts.length === 0 || each.layouts.includes(kind.layout)),
      ),
    );
  const [curios, traps] = [suits("curio"), suits("trap")];
  const doors = chance.shuffled([...suits("door"), ...(kind.layout === "halls" ? (order.obstacles ?? []) : [])]);
  const { noticing } = order;

  const places = rooms.map((room, at): Place => {
    const { name } = room;
    const [isHeart, isHidden] = [at === layout.heart, at === rooms.length - 1];
    const foes = denizen && guarded.has(at) ? denizen : undefined;
    const count = foes
      ? Math.min(
          foes.band + holding.strength - 1,
          chance.between(Math.max(Math.min(2, foes.band), Math.ceil(foes.band / 2)), foes.band) +
            (foes.band > 1 ? holding.strength - 1 : 0),
        )
      : 0;
    const leader = isHeart ? foes?.leader : undefined;
    const turn = between.indexOf(at);
    const curio = turn % 3 === 0 ? curios.pop() : undefined;
    const trap = turn % 6 === 1 ? traps.pop() : undefined;
    const ends = layout.passages.flatMap((each) =>
      each.from === at ? [{ ...each, end: each.to }] : each.to === at ? [{ ...each, only: false, end: each.from }] : [],
    );
    const barred =
      !foes && !curio && !isHeart && chance.percent(55) ? ends.find(({ only, secret }) => only && !secret) : undefined;
    const door = barred && doors.pop();
    const history = voice.must("site.history", { builder: site.builder, fate: site.fate });
    const gift: Consequence = {
      money: { money: coins(0.25) },
      healing: { heal: "1d6", everyone: true },
      secret: { set: [siteMarks.secret] },
      rumour: { set: [siteMarks.news] },
    }[curio?.gives ?? "money"];
    const safe = foes ? [`${name} is passed`] : [];
    const [noticed] = trap?.ways ?? [];

    return {
      name,
      key: String(at + 1),
      map: map.name,
      at: middles[at],
      text: sentences(
        voice.must(room.text),
        !foes && voice.may(signs[at % 3] ?? []),
        curio && voice.must(curio.text),
        door && voice.must(door.text),
        foes &&
          voice.must(foes.doing, {
            foes: [foesText(foes.name, count), leader && foesText(leader, 1)].filter(Boolean).join(" and "),
          }),
      ),
      notes:
        sentences(
          foes && `They want ${holding.want ?? "to be left alone"}.`,
          trap && `There is a trap: ${trap.name.toLowerCase()}.`,
          isHeart && trouble?.cause,
        ) || undefined,
      wary: foes && true,
      foes: foes && [{ name: foes.name, count }, ...(leader === undefined ? [] : [{ name: leader, count: 1 }])],
      treasure: isHeart
        ? [{ money: coins(1) }, { name: site.prize, price: GOLD + coins(2) }]
        : isHidden
          ? [{ money: coins(0.8) }]
          : foes
            ? [{ money: coins(0.15) }]
            : undefined,
      first: [
        ...(isHidden ? [{ say: history }] : []),
        ...(isHeart && !foes ? [{ set: [siteMarks.reached, siteMarks.cleared] }] : []),
      ],
      traps: [
        ...(trap && noticed
          ? [
              {
                name: `${trap.name}, in room ${at + 1}`,
                notice: noticing,
                spotted: [{ say: voice.must(noticed.say) }],
                sprung: [{ say: voice.must(noticed.fail), harm: noticed.harm }],
              },
            ]
          : []),
        ...(ends.some(({ secret }) => secret) && !isHidden
          ? [
              {
                name: `The wall of room ${at + 1}`,
                unless: [siteMarks.secret],
                notice: noticing,
                spotted: [{ say: voice.must("site.secret"), set: [siteMarks.secret] }],
              },
            ]
          : []),
      ],
      obstacles: door && [doorFor(writing, door, door.name)],
      deeds: [
        ...(foes ? facing(writing, foes, name, isHeart) : []),
        ...(curio?.ways.flatMap((way) =>
          deedsFor(writing, way, [{ ...gift, set: [curio.name, ...(gift.set ?? [])] }], { unless: [curio.name] }),
        ) ?? []),
        ...(isHeart && trouble
          ? deedsFor(writing, trouble.heart, [{ set: [siteMarks.mended] }], { unless: [siteMarks.mended] })
          : []),
      ].slice(0, 50),
      exits: ends.flatMap((passage) => {
        const [to, here, there] = [rooms[passage.end]?.name, layout.cells[at], layout.cells[passage.end]];
        if (to === undefined || !here || !there) return [];
        const label = `${passage.secret ? "Take the secret way" : "Go"} ${bearingOf(here, there)}`;
        return [
          {
            to,
            label,
            unless: [to],
            if: [...safe, ...(passage.secret ? [siteMarks.secret] : [])],
            past: passage === barred ? door?.name : undefined,
          },
        ];
      }),
    };
  });

  const notes = sentences(
    `It was made by ${site.builder}, and ${site.fate}.`,
    denizen && `Now it has ${denizensText(denizen)}, who want ${holding.want ?? "to be left alone"}.`,
  );
  return {
    cover: { name: site.name, game: order.game, start: kind.entrance.name, party: 4, site: true, notes },
    places,
    maps: [map],
    pages: [],
    heroes: [],
    people: [],
    encounters: [],
    tables: [],
    events: [],
    endings: [],
    library: [],
  };
}
