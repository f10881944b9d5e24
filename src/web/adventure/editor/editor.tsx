import { ArrowLeft, ChevronRight, Plus } from "lucide-react";
import { Link, useLocation } from "wouter";
import type { Booklet } from "../../../campaign/protocol.ts";
import type { Flaw } from "../../../documents/adventures/check.ts";
import type { Part } from "../../../documents/adventures/format.ts";
import { counted } from "../../../kit/phrase.ts";
import { Chapter } from "../../../kit/ui/chapter.tsx";
import { classes } from "../../../kit/ui/classes.ts";
import { useLive } from "../../table/use-live.ts";
import { toTop } from "../to-top.ts";
import styles from "./editor.module.css";
import { EntryForm } from "./entry-form.tsx";
import { Flaws, flawsAt } from "./flaws.tsx";
import { partWords, type Section } from "./parts.ts";
import { useEntryDraft } from "./use-entry-draft.ts";

const parts = Object.keys(partWords) as Part[];

export default function Editor({ booklet }: { booklet: Booklet }) {
  const { connection } = useLive();
  const [location] = useLocation();
  const [, first, second] = location.split("/");
  const section = [...parts, "cover" as const].find((each) => each === first);
  const index = second === "new" ? Infinity : Number(second) || 0;
  return (
    <div key={location} className={classes("stack", styles.adventureEditor)} ref={toTop}>
      <Link href={section ? "/" : `~/table/${connection.seat.key}/booklet`} className="button quiet">
        <ArrowLeft /> {section ? "All entries" : "Back to the booklet"}
      </Link>
      {section ? <EntryForm booklet={booklet} section={section} index={index} /> : <Contents booklet={booklet} />}
    </div>
  );
}

function Contents({ booklet: { adventure, flaws } }: { booklet: Booklet }) {
  return (
    <>
      <h2 className="page-title">Editing {adventure.cover.name}</h2>
      <p className="callout" role="status" data-warn={flaws.length > 0}>
        {flaws.length > 0
          ? `It has ${counted(flaws.length, "flaw")}, shown below.`
          : adventure.cover.start === undefined
            ? "No flaws. It needs exits and endings only if its cover names a first place."
            : "No flaws: every link holds, and every place and ending can be reached."}
      </p>
      <Chapter title="The cover">
        <ul className="list">
          <Row section="cover" index={0} name={adventure.cover.name} flaws={flaws} />
        </ul>
      </Chapter>
      {parts.map((part) => (
        <Chapter key={part} title={partWords[part].title} tools={<Add part={part} />}>
          {adventure[part].length === 0 ? (
            <small>{partWords[part].help}</small>
          ) : (
            <ul className="list">
              {adventure[part].map(({ name }, index) => (
                <Row key={index} section={part} index={index} name={name} flaws={flaws} />
              ))}
            </ul>
          )}
        </Chapter>
      ))}
    </>
  );
}

function Add({ part }: { part: Part }) {
  const [draft] = useEntryDraft(part);
  return (
    <Link href={`/${part}/new`} className="button quiet">
      <Plus /> {draft ? "Finish the new" : "New"} {partWords[part].one}
    </Link>
  );
}

function Row({
  section,
  index,
  name,
  flaws,
}: {
  section: Section;
  index: number;
  name: string;
  flaws: readonly Flaw[];
}) {
  const [draft] = useEntryDraft(section, name);
  return (
    <li>
      <Link href={`/${section}/${index}`} className="list-row">
        <span className="grow">
          {name} <Flaws flaws={flawsAt(flaws, section, index)} />
        </span>
        {draft && <span className="badge">Not saved</span>}
        <ChevronRight />
      </Link>
    </li>
  );
}
