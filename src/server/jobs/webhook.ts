import { z } from "zod";
import { plain } from "../../campaign/story/markdown.ts";
import type { Call, Reply } from "../../node/outbound.ts";
import { version } from "../../node/package.ts";
import type { Message } from "./notices.ts";

const SUPPRESS_EMBEDS = 4;

/** Discord's codes for a forum that needs a thread, and for a thread that is gone. */
const NEEDS_THREAD = [220_001, 10_003];

/** Chat programs that ignore `allowed_mentions` find no mention, and no link, behind a word joiner. */
const inert = (text: string) => plain(text).replace(/@|:(?=\/\/)/g, "$&\u2060");

function withQuery(address: string, name: string, value: string | undefined): string {
  const url = new URL(address);
  if (value === undefined) url.searchParams.delete(name);
  else url.searchParams.set(name, value);
  return url.href;
}

function callTo(url: string, { title, text }: Message, link: string | undefined, more?: object): Call {
  const content = [`**${inert(title)}**`, inert(text).slice(0, 1600).toWellFormed(), link].filter(Boolean).join("\n");
  return {
    // Without `wait`, Discord says yes before it has saved the message.
    url: withQuery(url, "wait", "true"),
    headers: {
      "content-type": "application/json",
      "user-agent": `DiscordBot (${link ?? "https://www.npmjs.com/package/realms-table"}, ${version})`,
    },
    body: JSON.stringify({
      content,
      username: "Realms",
      allowed_mentions: { parse: [] },
      flags: SUPPRESS_EMBEDS,
      ...more,
    }),
  };
}

function answerIn({ body }: Reply) {
  try {
    return z
      .object({
        code: z.number().optional(),
        channel_id: z
          .string()
          .regex(/^\d{1,30}$/)
          .optional(),
      })
      .parse(JSON.parse(body));
  } catch {
    return {};
  }
}

/** Posts to a channel. In a forum it begins a thread, and gives the `url` that posts to that thread from then on. */
export async function postToChannel(
  url: string,
  message: Message,
  link: string | undefined,
  post: (call: Call) => Promise<Reply>,
): Promise<Reply & { url?: string }> {
  const reply = await post(callTo(url, message, link));
  if (reply.status < 400 || !NEEDS_THREAD.includes(answerIn(reply).code ?? 0)) return reply;
  const forum = withQuery(url, "thread_id", undefined);
  const begun = await post(callTo(forum, message, link, { thread_name: message.title }));
  const thread = answerIn(begun).channel_id;
  return thread === undefined ? begun : { ...begun, url: withQuery(forum, "thread_id", thread) };
}
