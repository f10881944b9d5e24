import type { Bookmark, JournalPage } from "../../campaign/protocol.ts";
import type { Entry } from "../../kit/entries.ts";
import { currentRounds, inRounds } from "./rounds.ts";
import { MOST_HELD, type Update, type Window, windowOf, withNewer, withOlder, withUpdate } from "./window.ts";

const PAGE = 60;

export interface Reading extends Window {
  /** The first entry that is new since the seat's last visit, how many are, and whether the reader has seen that place. */
  readonly unread?: { readonly from: string; readonly count: number; readonly seen?: boolean };
  /** The entry to scroll to, which may be the first that was `missed`. Each request is a new object. */
  readonly sought?: { readonly id: string; readonly missed?: boolean };
  /** Goes up whenever the story changes, for screens that fetch their own part of it. */
  readonly changes: number;
}

export const nothingRead: Reading = { entries: [], before: null, after: null, changes: 0 };

interface Line {
  call<Answer>(path: string, body?: object): Promise<Answer>;
  get(): Reading;
  set(fields: Partial<Reading>): void;
}

/** Moves a window over one seat's story. */
export class Reader {
  /** The reader is at the end, and wants to stay there. */
  following = true;
  /** The entry at the top of the screen. */
  top: string | undefined;
  private readonly line: Line;
  private readonly answerListeners = new Set<() => void>();
  /** Updates that arrive during a fetch. They are laid over it when it comes. */
  private meanwhile: Update[] | undefined;

  constructor(line: Line) {
    this.line = line;
  }

  follow(following: boolean): boolean {
    return (this.following = following);
  }

  /** The reader has answered the story from outside it, as by a shortcut. */
  answer(): void {
    for (const listener of this.answerListeners) listener();
  }

  onAnswer(listener: () => void): () => void {
    this.answerListeners.add(listener);
    return () => this.answerListeners.delete(listener);
  }

  see(top: string | undefined): void {
    this.top = top ?? this.top;
  }

  take(update: Update): void {
    this.meanwhile?.push(update);
    const reading = this.line.get();
    const window = withUpdate(reading, update, this);
    if (window !== reading) this.line.set({ ...window, changes: reading.changes + 1 });
  }

  /** Drops all that has been read, and all that is on its way. */
  forget(): void {
    this.following = true;
    this.meanwhile = undefined;
    this.line.set({ ...nothingRead, unread: undefined, sought: undefined, changes: this.line.get().changes + 1 });
  }

  /** After connecting: opens where play now is, and marks what is new, unless the reader is in the middle of something older. */
  async catchUp(): Promise<void> {
    const { entries, after, changes, unread } = this.line.get();
    this.line.set({ changes: changes + 1 });
    if (after !== null) return;
    await this.load(async () => {
      const [bookmark, page] = await Promise.all([
        this.line.call<Bookmark>("/bookmark"),
        this.newest(Math.max(PAGE, entries.length)),
      ]);
      const { entry: mark, unread: count } = bookmark;
      if (mark === null || count === 0 || !this.following) return windowOf(page);
      // A line that drops for a moment must not lose the way back to what was missed before.
      if (unread && !unread.seen) return windowOf(page);
      const place = page.entries.findIndex(({ id }) => id === mark);
      const [first] = place < 0 ? (await this.page(`limit=1&after=${mark}`)).entries : page.entries.slice(place + 1);
      return { ...windowOf(page), ...(first && { unread: { from: first.id, count } }) };
    });
  }

  seeUnread(): void {
    const { unread } = this.line.get();
    if (unread) this.line.set({ unread: { ...unread, seen: true } });
  }

  toEnd(): Promise<void> {
    this.following = true;
    return this.load(async () => windowOf(await this.newest(PAGE)));
  }

  seek(id: string, { missed = false } = {}): Promise<void> {
    return this.load(async () => ({ ...(await this.around(id)), sought: { id, missed } }));
  }

  async older(): Promise<void> {
    const { before } = this.line.get();
    if (before === null || this.meanwhile) return;
    await this.load(async () => {
      const page = await this.page(`limit=${PAGE}&before=${before}`);
      const now = this.line.get();
      return now.before === before ? withOlder(now, page) : now;
    });
  }

  async newer(): Promise<void> {
    const { after } = this.line.get();
    if (after === null || this.meanwhile) return;
    await this.load(async () => {
      const page = await this.page(`limit=${PAGE}&after=${after}`);
      return withNewer(this.line.get(), page);
    });
  }

  private page(query: string): Promise<JournalPage> {
    return this.line.call(`/journal?${query}`);
  }

  /** A great battle's last round is more than a page, and its summary needs all of it. */
  private async newest(limit: number): Promise<JournalPage> {
    const page = await this.page(`limit=${limit}`);
    const [first] = page.entries;
    const cut = currentRounds(inRounds(page.entries)).some(({ cards }) => cards[0] === first);
    if (!cut || page.before === null || page.entries.length >= MOST_HELD) return page;
    const older = await this.page(`limit=${MOST_HELD - page.entries.length}&before=${page.before}`);
    return { ...page, entries: [...older.entries, ...page.entries], before: older.before };
  }

  private async around(id: string): Promise<Window> {
    const [older, entry, newer] = await Promise.all([
      this.page(`limit=${PAGE / 2}&before=${id}`),
      this.line.call<Entry>(`/journal/${id}`),
      this.page(`limit=${PAGE}&after=${id}`),
    ]);
    return withNewer(withOlder({ entries: [entry], before: id, after: id }, older), newer);
  }

  /** A later load wins over an earlier one. */
  private async load(fetch: () => Promise<Window & Partial<Reading>>): Promise<void> {
    const meanwhile: Update[] = [];
    this.meanwhile = meanwhile;
    try {
      const fetched = await fetch();
      if (this.meanwhile !== meanwhile) return;
      const updated = meanwhile.reduce<Window>((window, update) => withUpdate(window, update, this), fetched);
      this.line.set({ ...fetched, ...updated });
    } finally {
      if (this.meanwhile === meanwhile) this.meanwhile = undefined;
    }
  }
}
