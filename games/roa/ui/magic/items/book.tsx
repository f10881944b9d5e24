import { counted } from "../../../../../src/kit/phrase.ts";
import { useClose } from "../../../../../src/kit/ui/dialog.tsx";
import { useTap } from "../../../../../src/kit/ui/table/context.ts";
import type { BookView } from "../../../view/traits.ts";
import { describeBook } from "../../gear/describe.ts";
import { type Held, itemOf } from "./item.ts";

const fakes = { obvious: "an obvious", plausible: "a plausible", masterly: "a masterly" };

export function Book({ book, ...held }: Held & { book: BookView }) {
  const tap = useTap();
  const close = useClose();
  const { exposed, truth } = book;
  const { id, name, details } = held.character;
  const [examined, finished] = [book.examined.includes(id), book.finished.includes(id)];
  const reading = details.sheet.magic.projects.find(({ belonging }) => belonging === held.belonging.id);
  return (
    <section className="box stack tight" aria-label="Book">
      <b>{describeBook(book)}</b>
      {truth && (
        <small className="secret-part">
          Known only to you: it is {truth.fake ? `${fakes[truth.fake]} fake` : `worth ${truth.experience} experience`},
          and {truth.trap ? "is trapped" : "has no trap"}.
        </small>
      )}
      {finished && !exposed && <small>{name} has learned all that it holds.</small>}
      {!exposed && !finished && (
        <>
          <small>
            {examined && "It seems genuine. "}
            {reading
              ? `${name} has read it for ${counted(reading.days, "day")}.`
              : `Reading takes whole days, in place of ${name}’s routine.`}
          </small>
          <div className="row actions">
            {!examined && (
              <button onClick={() => tap({ type: "roa.examine-book", ...itemOf(held) })}>Examine it</button>
            )}
            {!reading && (
              <button className="primary" onClick={() => tap({ type: "roa.read-book", ...itemOf(held) }, close)}>
                Begin to read
              </button>
            )}
          </div>
        </>
      )}
    </section>
  );
}
