import { ArrowLeft, Pen, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { Link, useLocation } from "wouter";
import { handleOf } from "../../../documents/adventures/places.ts";
import { classes } from "../../../kit/ui/classes.ts";
import { Confirm } from "../../../kit/ui/confirm.tsx";
import { Form } from "../../../kit/ui/form.tsx";
import { Loading } from "../../../kit/ui/loading.tsx";
import { useDraft, useTable } from "../../../kit/ui/table/context.ts";
import type { Opened } from "../use-shelf.ts";

/** One of a booklet's places, pages or tables. */
export interface LeafProps {
  readonly booklet: Opened;
  /** Past the end, for a new one. */
  readonly index: number;
  readonly editing: boolean;
}

export const BackLink = () => (
  <Link href="/" className="button quiet">
    <ArrowLeft /> Contents
  </Link>
);

/** Above an entry that is being read. */
export function LeafTools({ edit, children }: { edit: string; children?: ReactNode }) {
  return (
    <div className="row tight nowrap">
      {" "}
      <BackLink />
      <span className="grow" />
      {children}
      <Link href={edit} className="button quiet">
        <Pen /> Edit
      </Link>
    </div>
  );
}

export const NoLeaf = ({ booklet }: { booklet: Opened }) =>
  booklet.fresh ? (
    <div className="empty">
      That is no longer in the booklet. <BackLink />
    </div>
  ) : (
    <Loading />
  );

type Part = "places" | "pages" | "tables";
type Entry = { readonly name: string; readonly id?: string; readonly section?: string };

const nouns = { places: "place", pages: "page", tables: "table" };

/** What is typed for an entry, which outlasts a reload. */
export function useLeafDraft<Typed>(booklet: string, part: Part, old: Entry | undefined, blank: Typed) {
  const [draft, setDraft] = useDraft<Typed | undefined>(
    `booklet/${booklet}/${part}/${old ? handleOf(old) : ""}`,
    undefined,
  );
  const typed = draft ?? blank;
  return {
    typed,
    isDrafted: draft !== undefined,
    set: (fields: Partial<Typed>) => setDraft({ ...typed, ...fields }),
    forget: () => setDraft(undefined),
  };
}

interface Props {
  readonly booklet: Opened;
  readonly part: Part;
  readonly old?: Entry;
  readonly draft: { readonly isDrafted: boolean; readonly forget: () => void };
  /** What is to be saved. It may refuse. */
  readonly entry: () => Entry;
  readonly children: ReactNode;
}

/** The page on which an entry is written. A new one goes at the end of its section. */
export function LeafForm({ booklet, part, old, draft, entry: written, children }: Props) {
  const { send } = useTable();
  const [, navigate] = useLocation();
  const entries: readonly Entry[] = booklet.adventure[part];
  const command = { type: "write-in-booklet", booklet: booklet.id, part, replaces: old && handleOf(old) } as const;
  function leave(to = old ? `/${part}/${entries.indexOf(old)}` : "/") {
    draft.forget();
    navigate(to, { replace: true });
  }
  async function save() {
    const entry = written();
    const before = old ? undefined : entries.findLast(({ section }) => section === entry.section);
    await send({ ...command, entry: { ...entry }, after: before && handleOf(before) });
    leave(`/${part}/${old ? entries.indexOf(old) : before ? entries.indexOf(before) + 1 : entries.length}`);
  }
  const extra = (
    <>
      {old && (
        <Confirm
          className="danger"
          title={`Delete ${old.name}?`}
          warning="All that is written in it goes, and a rewind does not bring it back."
          submit="Delete it"
          onConfirm={() => send({ ...command, entry: null }).then(() => leave("/"))}
        >
          Delete
        </Confirm>
      )}
      {draft.isDrafted ? (
        <Confirm
          title="Discard your changes?"
          warning="All that you have written here since it was last saved goes."
          submit="Discard them"
          onConfirm={() => leave()}
        >
          Discard
        </Confirm>
      ) : (
        <button type="button" onClick={() => leave()}>
          Cancel
        </button>
      )}
    </>
  );
  return (
    <>
      <h2 className="page-title">{old?.name ?? `A new ${nouns[part]}`}</h2>
      <Form submit="Save" extra={extra} onSubmit={save}>
        {children}
      </Form>
    </>
  );
}

/** The way to a new entry, or back to one that was left half written. */
export function NewLeaf({ booklet, part, className = "quiet" }: { booklet: Opened; part: Part; className?: string }) {
  const { isDrafted } = useLeafDraft(booklet.id, part, undefined, {});
  return (
    <Link href={`/${part}/new`} className={classes("button", className)}>
      <Plus /> {isDrafted ? "Finish the new" : "New"} {nouns[part]}
    </Link>
  );
}
