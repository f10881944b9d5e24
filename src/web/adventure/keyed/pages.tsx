import { ChevronRight } from "lucide-react";
import { Link, useLocation } from "wouter";
import { type Adventure, MOST_TEXT } from "../../../documents/adventures/format.ts";
import { Chapter } from "../../../kit/ui/chapter.tsx";
import { LongText, Text } from "../../../kit/ui/fields.tsx";
import type { Opened } from "../use-shelf.ts";
import { LeafForm, type LeafProps, LeafTools, NewLeaf, NoLeaf, useLeafDraft } from "./leaf.tsx";
import { Notes } from "./notes.tsx";
import styles from "./place-form.module.css";

export const PageList = ({ booklet }: { booklet: Opened }) => (
  <Chapter title="Pages" tools={<NewLeaf booklet={booklet} part="pages" />}>
    {booklet.adventure.pages.length === 0 ? (
      <small>Background and notes that belong to no one place.</small>
    ) : (
      <ul className="list">
        {booklet.adventure.pages.map(({ name }, index) => (
          <li key={index}>
            <Link href={`/pages/${index}`} className="list-row">
              <span className="grow">{name}</span> <ChevronRight />
            </Link>
          </li>
        ))}
      </ul>
    )}
  </Chapter>
);

export function PageLeaf({ booklet, index, editing }: LeafProps) {
  const [, navigate] = useLocation();
  const { pages, places } = booklet.adventure;
  const page = pages[index];
  if (editing) return <PageForm booklet={booklet} old={page} />;
  if (!page) return <NoLeaf booklet={booklet} />;
  return (
    <>
      <LeafTools edit={`/pages/${index}/edit`} />
      <h2 className="page-title">{page.name}</h2>
      <Notes
        text={page.notes ?? ""}
        places={places}
        onPlace={(place) => navigate(`/places/${places.indexOf(place)}`)}
      />
    </>
  );
}

function PageForm({ booklet, old }: { booklet: Opened; old?: Adventure["pages"][number] }) {
  const draft = useLeafDraft(booklet.id, "pages", old, { name: old?.name ?? "", notes: old?.notes ?? "" });
  const { typed, set } = draft;
  return (
    <LeafForm booklet={booklet} part="pages" old={old} draft={draft} entry={() => ({ ...old, ...typed })}>
      <Text
        label="Name"
        required
        maxLength={80}
        autoFocus={!old}
        value={typed.name}
        onChange={(name) => set({ name })}
      />
      <LongText
        label="Secret notes"
        className={styles.writing}
        rows={10}
        grows
        maxLength={MOST_TEXT}
        value={typed.notes}
        onChange={(notes) => set({ notes })}
      />
    </LeafForm>
  );
}
