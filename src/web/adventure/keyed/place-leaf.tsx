import { ChevronLeft, ChevronRight } from "lucide-react";
import { Link, useLocation } from "wouter";
import { handleOf, keyedName } from "../../../documents/adventures/places.ts";
import { KeyCard } from "./card.tsx";
import { type LeafProps, LeafTools, NewLeaf, NoLeaf } from "./leaf.tsx";
import { PlaceForm } from "./place-form.tsx";

/** A place in the Booklet: its card, or the page on which it is written. */
export function PlaceLeaf({ booklet, index, editing }: LeafProps) {
  const [, navigate] = useLocation();
  const { places } = booklet.adventure;
  const [before, place, after] = [places[index - 1], places[index], places[index + 1]];
  if (editing) return <PlaceForm booklet={booklet} old={place} />;
  if (!place) return <NoLeaf booklet={booklet} />;
  return (
    <>
      <LeafTools edit={`/places/${index}/edit`}>
        <NewLeaf booklet={booklet} part="places" />
      </LeafTools>
      <KeyCard
        key={handleOf(place)}
        booklet={booklet}
        place={place}
        onPlace={(other) => navigate(`/places/${places.indexOf(other)}`)}
      />
      <nav className="spread" aria-label="The places before and after">
        {before ? (
          <Link href={`/places/${index - 1}`} className="clip">
            <ChevronLeft /> {keyedName(before)}
          </Link>
        ) : (
          <span />
        )}
        {after && (
          <Link href={`/places/${index + 1}`} className="clip">
            {keyedName(after)} <ChevronRight />
          </Link>
        )}
      </nav>
    </>
  );
}
