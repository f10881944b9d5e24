import { Footprints } from "lucide-react";
import type { ReactNode } from "react";
import { Link, useLocation } from "wouter";
import type { Adventure, Place } from "../../../documents/adventures/format.ts";
import { playersName } from "../../../documents/adventures/places.ts";
import { inPlace } from "../../../documents/adventures/walk.ts";
import { listed, sameName, sentences } from "../../../kit/phrase.ts";
import { Chapter } from "../../../kit/ui/chapter.tsx";
import { KeyCard } from "../keyed/card.tsx";
import { usePlay } from "../use-play.ts";
import type { Opened } from "../use-shelf.ts";
import { Encounters } from "./encounters.tsx";
import { Aloud, Consequences, Deeds, Secret, Thing, withSaying } from "./pieces.tsx";
import { TurnTo } from "./turn-to.tsx";
import { conditionWords, exitWords, trialWords } from "./words.ts";

const Part = ({ title, of = [], children }: { title: string; of?: readonly unknown[]; children: ReactNode }) =>
  of.length > 0 && <Chapter title={title}>{children}</Chapter>;

/** Those that something here stages, at once or by way of a table. */
function encountersAt({ encounters, tables }: Adventure, place: Place, people: Adventure["people"]) {
  const talk = people.flatMap(({ knows = [] }) => knows.flatMap(({ then = [], otherwise = [] }) => [then, otherwise]));
  const own = [...inPlace([], place).flatMap((each) => each.consequences.map(([, what]) => what)), ...talk.flat()];
  const drawn = tables.flatMap(({ name, rows }) => (own.some(({ draw = "" }) => sameName(draw, name)) ? rows : []));
  return encounters.filter(({ name }) => [...own, ...drawn].some(({ meet = "" }) => sameName(meet, name)));
}

export function PlacePage({ booklet, place }: { booklet: Opened; place: Place }) {
  const { adventure } = booklet;
  const [, navigate] = useLocation();
  const { name, obstacles, traps, finds, exits, safe, shop } = place;
  const here = sameName(usePlay()?.place ?? "", playersName(place));
  const people = adventure.people.filter(({ places }) => places.some((each) => sameName(each, name)));
  const encounters = encountersAt(adventure, place, people);
  const facts = sentences(
    here && "The party is here.",
    safe && "It is safe to rest.",
    shop?.length && `For sale: ${listed(shop)}.`,
  );
  const move = !here && (
    <TurnTo page={{ place: name }}>
      <Footprints /> Bring the party here
    </TurnTo>
  );
  return (
    <>
      <Chapter title={name} tools={move}>
        {facts !== "" && <small>{facts}</small>}
        {place.foes?.length || place.treasure?.length ? (
          <KeyCard
            booklet={booklet}
            place={place}
            onPlace={(other) => navigate(`/places/${adventure.places.indexOf(other)}`)}
          />
        ) : (
          <>
            <Aloud text={place.text} />
            <Secret text={place.notes} />
          </>
        )}
        {(place.again ?? place.first ?? place.arrive) && (
          <details className="fold">
            <summary>On arriving</summary>
            <Consequences title="The first time" list={place.first} />
            <Consequences title="Every time" list={place.arrive} />
            <Consequences title="Coming back" list={withSaying({ say: place.again })} />
          </details>
        )}
      </Chapter>
      <Part title="People" of={people}>
        {people.map((person) => (
          <Thing key={person.name} name={person.name} facts={conditionWords(person)} done="Met">
            <Aloud text={person.text} label="Read this aloud" />
            <Secret title="Wants" text={person.wants} />
            <Deeds deeds={person.knows} />
          </Thing>
        ))}
      </Part>
      <Part title="Encounters" of={encounters}>
        <Encounters encounters={encounters} />
      </Part>
      <Part title="Traps" of={traps}>
        {traps?.map((trap) => {
          const notice = trap.notice && `To notice it: ${trialWords(trap.notice)}`;
          return (
            <Thing key={trap.name} name={trap.name} facts={sentences(conditionWords(trap), notice)} done="Met">
              <Consequences title="If it is spotted" list={trap.spotted} />
              <Consequences title="If it is sprung" list={trap.sprung} />
            </Thing>
          );
        })}
      </Part>
      <Part title="Obstacles" of={obstacles}>
        {obstacles?.map((obstacle) => (
          <Thing key={obstacle.name} name={obstacle.name} facts={conditionWords(obstacle)} done="Overcome">
            <Deeds deeds={obstacle.ways} />
            <Consequences title="Once it is overcome" list={obstacle.then} />
          </Thing>
        ))}
      </Part>
      <Part title="Things to do" of={place.deeds}>
        <Deeds deeds={place.deeds} />
      </Part>
      <Part title="Finds" of={finds}>
        {finds?.map((find) => (
          <Thing key={find.name} name={find.name} facts={conditionWords(find)} done="Found">
            <Consequences title="When it is found" list={withSaying(find)} />
          </Thing>
        ))}
      </Part>
      <Part title="Exits" of={exits}>
        {exits?.map((exit, index) => {
          const page = adventure.places.findIndex((each) => sameName(each.name, exit.to));
          const link = page >= 0 && <Link href={`/places/${page}`}>{exit.to}</Link>;
          return (
            <Thing key={index} name={exit.label ?? `Go to ${exit.to}`} facts={exitWords(exit)} tools={link}>
              <Consequences title="On the way" list={exit.then} />
            </Thing>
          );
        })}
      </Part>
    </>
  );
}
