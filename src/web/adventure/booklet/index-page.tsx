import { ChevronRight } from "lucide-react";
import { Link } from "wouter";
import type { Adventure } from "../../../documents/adventures/format.ts";
import { sameName } from "../../../kit/phrase.ts";
import { Chapter } from "../../../kit/ui/chapter.tsx";
import { Prose } from "../../../kit/ui/prose.tsx";
import { usePlay } from "../use-play.ts";
import { Aloud, Secret, Thing } from "./pieces.tsx";
import { TurnTo } from "./turn-to.tsx";
import { useMarked } from "./use-booklet.ts";

export const CoverPage = ({ adventure: { cover } }: { adventure: Adventure }) => (
  <Chapter title="The opening">
    <Aloud text={cover.text} />
    <Secret text={cover.notes} />
    <small>It begins at “{cover.start}”.</small>
  </Chapter>
);

export function IndexPage({ adventure: { places, endings } }: { adventure: Adventure }) {
  const isMarked = useMarked();
  const here = usePlay()?.place ?? "";
  return (
    <>
      <Chapter title="Places" tools={<Link href="/opening">The opening</Link>}>
        <ul className="list">
          {places.map(({ name }, index) => (
            <li key={index}>
              <Link href={`/places/${index}`} className="list-row">
                <span className="grow">{name}</span>
                {isMarked(name) && <span className="badge">{sameName(name, here) ? "Here now" : "Visited"}</span>}
                <ChevronRight />
              </Link>
            </li>
          ))}
        </ul>
      </Chapter>
      <Chapter title="Endings">
        {endings.map(({ name, text, won }) => (
          <Thing key={name} name={name} facts={won ? "A victory." : "A defeat."}>
            <details className="fold">
              <summary>Read it</summary>
              {text !== undefined && <Prose text={text} />}
              <TurnTo page={{ ending: name }}>End the adventure this way</TurnTo>
            </details>
          </Thing>
        ))}
      </Chapter>
    </>
  );
}
