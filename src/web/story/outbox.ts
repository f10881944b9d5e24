import { useEffect, useEffectEvent } from "react";
import { isPassing, messageOf, uuid } from "../../kit/ui/api.ts";
import { store, stored, useStored } from "../../kit/ui/stored.ts";
import type { AnyCommand } from "../../kit/ui/table/commands.ts";
import { useTable } from "../../kit/ui/table/context.ts";
import { useLive } from "../table/use-live.ts";

const RETRY_AFTER = 2_000;

type PostCommand = Extract<AnyCommand, { type: "post" }>;

export interface Unsent {
  /** Kept with the post, so that it is made once however often it is sent. */
  readonly id: string;
  readonly command: PostCommand;
  readonly refusal?: string;
}

interface Outbox {
  readonly unsent: readonly Unsent[];
  readonly add: (command: PostCommand) => void;
  readonly change: (how: (all: readonly Unsent[]) => readonly Unsent[]) => void;
  readonly remove: (id: string) => void;
}

/** Posts wait here, in this browser's storage, until the server has them. One that is refused waits to be mended. */
export function useOutbox(): Outbox {
  const key = `${useTable().me.id}/outbox`;
  const [unsent] = useStored<readonly Unsent[]>(key, []);
  const change: Outbox["change"] = (how) => store(key, how(stored(key, [])));
  const remove = (id: string) => change((all) => all.filter((each) => each.id !== id));
  return { unsent, change, remove, add: (command) => change((all) => [...all, { id: uuid(), command }]) };
}

/** Empties the outbox, whichever screen is showing. */
export function useSending(): void {
  const { status } = useTable();
  const { connection } = useLive();
  const { unsent, change, remove } = useOutbox();
  const next = unsent.find(({ refusal }) => refusal === undefined);

  /** False if it is worth trying again. */
  const sendNext = useEffectEvent(async (): Promise<boolean> => {
    if (!next) return true;
    try {
      await connection.send(next.command, next.id);
      remove(next.id);
    } catch (error) {
      if (isPassing(error)) return false;
      change((all) => all.map((each) => (each.id === next.id ? { ...each, refusal: messageOf(error) } : each)));
    }
    return true;
  });
  useEffect(() => {
    if (status !== "live") return;
    let wanted = true;
    const send = () => void sendNext().then((done) => done || setTimeout(() => wanted && send(), RETRY_AFTER));
    send();
    return () => {
      wanted = false;
    };
  }, [next?.id, status]);
}
