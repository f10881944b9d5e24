import type { InlineRoll, Post } from "../../kit/entries.ts";
import * as field from "../../kit/fields.ts";
import { refuse } from "../../kit/refusal.ts";
import { command, type Decision } from "../engine/decision.ts";
import { inlineDice } from "./inline-dice.ts";
import { linksFor } from "./posts.ts";
import { checkNoSlash } from "./slash-commands.ts";

function postRecalled({ circumstances }: Decision) {
  const entry = circumstances.recalled?.entry ?? refuse("not-found", "There is no such entry in the story.");
  if (entry.kind !== "post") refuse("not-a-post", "Only posts can be changed. Rolls and results stand.");
  if (entry.deleted) refuse("deleted", "That post has been deleted.");
  return entry;
}

const diceOf = ({ text, rolls }: Pick<Post, "text" | "rolls">) => rolls.map(({ start, end }) => text.slice(start, end));

/** The post's rolls, where they stand in a new text. That text must hold the very same dice. */
function rollsIn(decision: Decision, text: string, post: Post): InlineRoll[] {
  const before = diceOf(post);
  const old = (title: string) => post.text.includes(`[[${title}]]`);
  const isLink = linksFor(decision);
  const found = inlineDice(text, (title) => !before.includes(`[[${title}]]`) && (old(title) || isLink(title)));
  if (found.length > before.length) refuse("rolls-stand", "An edit cannot roll dice, so put them in a new post.");
  return post.rolls.map((roll, index) => {
    const { start = 0, end = 0 } = found[index] ?? {};
    if (text.slice(start, end) !== before[index]) {
      refuse("rolls-stand", `Rolls cannot be changed, so “${before[index]?.slice(0, 40) ?? ""}” has to stay as it is.`);
    }
    return { ...roll, start, end };
  });
}

const edit = command({
  type: "edit-post",
  summary: "Changes the text of one of the seat's own posts, and marks it as edited. Its dice must stay as they are.",
  by: "player",
  recalls: "entry",
  fields: { entry: field.id, text: field.prose },
  decide({ text }, decision) {
    const post = postRecalled(decision);
    if (post.author !== decision.seat.id) refuse("forbidden", "Only its author can edit a post.");
    if (text.trim() === "" && post.picture === undefined)
      refuse("invalid", "A post cannot be empty, so delete it instead.");
    if (text === post.text) return;
    checkNoSlash(text);
    decision.revise({ id: post.id, text, rolls: rollsIn(decision, text, post), edited: decision.circumstances.now });
  },
});

const remove = command({
  type: "delete-post",
  summary:
    "Erases the words and picture of one of the seat's own posts, or of any for the Storyteller. Its rolls stay.",
  by: "player",
  recalls: "entry",
  fields: { entry: field.id },
  decide(_, decision) {
    const post = postRecalled(decision);
    if (post.author !== decision.seat.id && !decision.actor.storyteller) {
      refuse("forbidden", "Only its author or the Storyteller can delete a post.");
    }
    const text = diceOf(post).join("\n");
    decision.revise({ id: post.id, text, rolls: rollsIn(decision, text, post), deleted: true });
    if (post.picture !== undefined) decision.record({ type: "picture-posted", entry: post.id });
  },
});

export const revisingCommands = [edit, remove];
