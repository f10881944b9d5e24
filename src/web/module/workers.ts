import { messageOf } from "../../kit/ui/api.ts";

// A worker that answers questions, one at a time and in order.

type Answered<Answer> = { answer: Answer } | { error: string };

export interface Asked<Question, Answer> {
  readonly ask: (question: Question) => Promise<Answer>;
  readonly stop: () => void;
}

export function asking<Question, Answer>(worker: Worker): Asked<Question, Answer> {
  const waiting: ((answered: Answered<Answer>) => void)[] = [];
  let broken: { error: string } | undefined;
  worker.onmessage = ({ data }: MessageEvent<Answered<Answer> | { sourceName: string }>) => {
    // PDF.js announces itself to any worker that loads it.
    if (!("sourceName" in data)) waiting.shift()?.(data);
  };
  worker.onerror = () => {
    broken = { error: "Part of the page could not be loaded. Check your connection, and reload." };
    for (const settle of waiting.splice(0)) settle(broken);
  };
  return {
    async ask(question) {
      const answered =
        broken ??
        (await new Promise<Answered<Answer>>((settle) => {
          waiting.push(settle);
          worker.postMessage(question);
        }));
      if ("error" in answered) throw new Error(answered.error);
      return answered.answer;
    },
    stop: () => worker.terminate(),
  };
}

export function answering(answer: (question: never) => Promise<unknown>): void {
  let last = Promise.resolve();
  addEventListener("message", ({ data }) => {
    last = last
      .then(async () => postMessage({ answer: await answer(data as never) }))
      .catch((error: unknown) => postMessage({ error: messageOf(error) }));
  });
}
