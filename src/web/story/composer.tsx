import { Dices, MessageCircleQuestion } from "lucide-react";
import { type KeyboardEvent, lazy } from "react";
import { classes } from "../../kit/ui/classes.ts";
import { type Option, Options } from "../../kit/ui/fields.tsx";
import { ActionButton } from "../../kit/ui/table/action-button.tsx";
import type { Offer } from "../../kit/ui/table/actions.ts";
import { type AtTable, useDraft, useTable } from "../../kit/ui/table/context.ts";
import { useGrowing } from "../../kit/ui/use-growing.ts";
import { useNoteTitles } from "../notes/use-notes.ts";
import { AttachButton, AttachedPicture, useAttachment } from "./attachment.tsx";
import styles from "./composer.module.css";
import { type Unsent, useOutbox } from "./outbox.ts";

const RollDice = lazy(() => import("../tools/roll-dice.tsx"));

const MYSELF = "myself";
/** Comes before the name of a person in the notebook, where any other speaker is a character's id. */
const PERSON = "person:";

const EVERYWHERE = "everywhere";

const hasKeyboard = () => matchMedia("(pointer: fine)").matches;

function voiceOf(speaker: string): { character?: string; as?: string } {
  if (speaker.startsWith(PERSON)) return { as: speaker.slice(PERSON.length) };
  return speaker === MYSELF ? {} : { character: speaker };
}

/** Who speaks and who hears are part of the draft, so that a whisper is still one after a reload. */
interface Draft {
  readonly text: string;
  readonly speaker?: string;
  readonly hearer: string;
}

function useChoices(thread?: string): { speakers: Option[]; hearers: Option[] } {
  const { view, me, storyteller, characters } = useTable();
  // The dead have their last words, until their player has someone new.
  const movedOn = !storyteller && characters.some(({ played, dead, follower }) => played && !dead && !follower);
  const played = characters
    .filter((each) => each.played && !(movedOn && each.dead))
    .map(({ id, name }) => ({ value: id, label: `As ${name}` }));
  const titles = useNoteTitles(storyteller, "person").map(({ title }) => title);
  const people = [...new Set(titles)].map((name) => ({ value: PERSON + name, label: `As ${name}` }));
  const myself = { value: MYSELF, label: storyteller ? "As Storyteller" : "Out of character" };
  const open = view.scenes[thread ?? view.campaign.now.scene]?.apart
    ? [
        { value: "everyone", label: "To this scene" },
        { value: EVERYWHERE, label: "To every scene" },
      ]
    : [{ value: "everyone", label: "To everyone" }];
  const others = Object.values(view.seats).filter(({ id, role }) => id !== me.id && role !== "storyteller");
  return {
    speakers: storyteller ? [myself, ...played, ...people] : [...played, myself],
    hearers: [
      ...open,
      { value: "storyteller", label: storyteller ? "Only me" : "Whisper to Storyteller" },
      ...others.map(({ id, name }) => ({ value: id, label: `Whisper to ${name}` })),
    ],
  };
}

const draftName = (thread?: string) => (thread === undefined ? "post" : `post/${thread}`);

function useComposing(thread?: string) {
  const [draft, setDraft] = useDraft<Draft>(draftName(thread), { text: "", hearer: "everyone" });
  const { speakers, hearers } = useChoices(thread);
  const speaker = (speakers.find(({ value }) => value === draft.speaker) ?? speakers[0])?.value ?? MYSELF;
  return { draft, setDraft, speakers, hearers, speaker };
}

const RollAsSpeaker = () => <RollDice character={voiceOf(useComposing().speaker).character} />;

export const composerActions = ({ me, storyteller, screens }: AtTable) =>
  ({
    roll: me.role !== "spectator" && { name: "Roll dice", shortcut: "D", dialog: <RollAsSpeaker /> },
    ask: storyteller && screens.AskRoll && { name: "Ask for a roll", shortcut: "A", dialog: <screens.AskRoll /> },
  }) satisfies Record<string, Offer>;

/** Posts to the scene at hand, or else to the `thread` of another. */
export function Composer({ thread, onPosted }: { thread?: string; onPosted?: () => void }) {
  const outbox = useOutbox();
  const table = useTable();
  const { storyteller, scene } = table;
  const { roll, ask } = composerActions(table);
  const { draft, setDraft, speakers, hearers, speaker } = useComposing(thread);
  const attachment = useAttachment(draftName(thread));
  const picture = attachment.picture?.id;
  const sending = attachment.sent !== undefined;
  const blank = draft.text.trim() === "" && picture === undefined;
  const field = useGrowing(draft.text);
  // The server keeps all that is said in a prepared scene from the players, whoever it is addressed to.
  const unseen = thread === undefined && scene.prepared;
  // A whisper to someone who has left must not become public.
  const fallback = draft.hearer === EVERYWHERE ? "everyone" : "storyteller";
  const hearer = hearers.some(({ value }) => value === draft.hearer) ? draft.hearer : fallback;
  const everywhere = hearer === EVERYWHERE;
  const whispering = hearer !== "everyone" && !everywhere;

  function post() {
    if (sending || blank) return;
    const audience = !whispering ? "everyone" : hearer === "storyteller" ? hearer : { seats: [hearer] };
    outbox.add({ type: "post", text: draft.text, ...voiceOf(speaker), audience, scene: thread, everywhere, picture });
    attachment.setPicture(undefined);
    setDraft({ ...draft, text: "" });
    onPosted?.();
  }
  /** Left on a button, the next words would be taken for shortcuts. */
  function writeOn() {
    if (hasKeyboard()) field.current?.focus();
  }
  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing || !hasKeyboard()) return;
    event.preventDefault();
    post();
  }
  function takeBack({ id, command: { text, character = MYSELF, as, audience = "everyone", picture: unsent } }: Unsent) {
    if (unsent !== undefined) attachment.setPicture({ id: unsent, name: "Your picture" });
    const heard = typeof audience === "string" ? audience : (audience.seats[0] ?? "storyteller");
    const both = [text, draft.text].filter(Boolean).join("\n\n");
    setDraft({
      text: both,
      speaker: as === undefined ? character : PERSON + as,
      hearer: heard === "everyone" ? hearer : heard,
    });
    outbox.remove(id);
    writeOn();
  }

  return (
    <>
      {outbox.unsent.map((unsent) => (
        <div
          key={unsent.id}
          className={styles.unsent}
          data-refused={unsent.refusal !== undefined}
          role={unsent.refusal === undefined ? undefined : "alert"}
        >
          <p className="grow">
            <b>{unsent.refusal ?? "Waiting to be sent"}</b>
            <span className="clip">{unsent.command.text}</span>
          </p>
          {unsent.refusal !== undefined && <button onClick={() => takeBack(unsent)}>Edit</button>}
        </div>
      ))}
      <AttachedPicture {...attachment} />
      <div className={styles.room}>
        <div
          className={styles.composer}
          data-part="composer"
          data-secret={unseen || whispering}
          data-empty={draft.text === "" && hearer === "everyone" && picture === undefined && !sending}
          {...attachment.handlers}
        >
          <textarea
            ref={field}
            data-part="post"
            aria-label="Your post"
            rows={1}
            placeholder={storyteller ? "Tell them what happens…" : "Say or do something…"}
            value={draft.text}
            onChange={(event) => setDraft({ ...draft, text: event.target.value })}
            onKeyDown={onKeyDown}
          />
          <div className={classes("row", styles.voices)}>
            <select
              aria-label="Speak as"
              value={speaker}
              onChange={(event) => setDraft({ ...draft, speaker: event.target.value })}
            >
              <Options options={speakers} />
            </select>
            <select
              aria-label="Who hears"
              disabled={unseen}
              value={hearer}
              onChange={(event) => setDraft({ ...draft, hearer: event.target.value })}
            >
              <Options options={unseen ? [{ value: hearer, label: "No player hears" }] : hearers} />
            </select>
          </div>
          <div className={classes("row nowrap", styles.extras)}>
            <AttachButton attach={attachment.attach} />
            <ActionButton className="icon" labelled action={thread === undefined && roll}>
              <Dices />
            </ActionButton>
            <ActionButton className={styles.ask} labelled action={thread === undefined && ask}>
              <MessageCircleQuestion /> <span>Ask for a roll</span>
            </ActionButton>
          </div>
          <button
            className={classes(blank ? undefined : "primary", styles.send)}
            aria-busy={sending}

            onClick={() => {
              post();
              writeOn();
            }}
          >
            Post
          </button>
        </div>
      </div>
    </>
  );
}
