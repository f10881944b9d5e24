// The topics of `words` that a realm is told in: what each is for, and the slots that its lines may use.

const each = <Key extends string>(keys: readonly Key[], about: (key: Key) => string) =>
  keys.map((key) => [key, about(key)] as const);
const under = (prefix: string, keys: string, about: string) =>
  each(
    keys.split(" ").map((key) => `${prefix}.${key}`),
    () => about,
  );

export const topics: ReadonlyMap<string, string> = new Map([
  ["name.county", "A county's name."],
  ["name.stem", "The start of a place's name, such as Sallow."],
  ["name.given", "A first name."],
  ["name.family", "A byname."],
  ...under(
    "name",
    "town castle village manor abbey tower power river forest hills marsh heath",
    "A name, from {stem} or {name}.",
  ),
  ["room.other", "A word to tell a second room from the first of its name, such as Lower."],

  ["opening", "The first words in {county}, at {place}, which is a {kind}."],
  ["carrying-on", "The first words in {county}, at {place}, for a party that has finished an adventure."],
  ...under("first", "town castle village manor abbey tower power", "A first sight of {place}."),
  ["again", "Coming back to {place}."],
  ...under("season", "spring summer autumn winter", "What is going on in {place}."),
  ...under("woe", "raid sickness", "How {place} looks while it suffers. {foes} did the raiding."),
  ["deserted", "Coming to {place}, which its people have left."],
  ["welcome", "How {place} treats the party since it did a {deed}."],

  ...under("going", "road fields heath forest hills mountains marsh lake river", "A day's walking."),
  ...under("weather", "fair cloud rain storm fog frost snow heat", "A change in the weather."),
  ["night", "A night in the open."],
  ["hungry", "The rations have run out."],
  ["sighting", "{place} comes into view, to the {bearing}."],
  ["traveller", "Somebody met on the way, such as “a pedlar with a wet pack”."],
  ["meeting", "Falling in with {who}."],

  ["parley.won", "Talk gets the party past {foes}. They want {want}."],
  ["parley.lost", "Talk with {foes} fails."],
  ["parley.gone", "{foes} are talked into leaving their home for good."],
  ["scare.won", "{foes}, which cannot talk, are driven or lured off."],
  ["scare.lost", "{foes} will not be driven off."],
  ["sneak.won", "The party slips past {foes}."],
  ["sneak.lost", "{foes} notice the party creeping by."],
  ["toll", "{foes} take the party's money, and let it by."],
  ["round", "The party goes a long way round {foes}."],
  ["fled", "The party has run away."],
  ["beaten.spared", "The beaten party wakes in {place}, with its purses gone."],
  ["beaten.all", "Nobody has lived."],
  ["burial", "{name} is buried at {place}."],

  ["site.secret", "A secret way is noticed."],
  ["site.history", "What the party can piece together: {builder} made it, and {fate}."],
  ["site.quiet", "Coming back to {place}, which the party cleared."],
  ["site.retaken", "{foes} have moved into {place} since the party cleared it."],
  ["site.left", "Coming out of {place}, unfinished."],
  ["site.cleared", "Coming out of {place}, cleared."],

  ["source", "Where a rumour was heard from {who}, such as “{who}, over the wall”."],
  ["rumour.ruin", "Said of {place}, a {kind} {far} to the {bearing}."],
  ["rumour.lair", "Said of {foes} at {place}, {far} to the {bearing}."],
  ["rumour.treasure", "Said of a {thing} at {place}, to the {bearing}."],
  ...under("rumour.danger", "1 2 3 4 5", "Added of how dangerous that is, from a nuisance to certain death."),
  ["rumour.settlement", "Said of {place}, a {kind} {far} to the {bearing}."],
  ["rumour.teacher", "Said of {who} at {place}, who is good at {skill}."],
  ["rumour.power", "Said of {place}, a place of power to the {bearing}."],
  ["rumour.far", "Said of lands beyond the county."],
  ["rumour.none", "Nobody has anything new to tell."],
  ["rumour.false", "What {who} said of {place} proves wrong."],

  ["talk.want", "Somebody says that they want {want}."],
  ["talk.grateful", "Somebody speaks of a {deed}. It follows “you”, as in “you found the ewe”."],
  ["talk.cold", "Somebody whom the party let down."],
  ["healed", "{who} sees to the party's wounds."],
  ["lesson", "{who} takes {name} on, to learn {skill}."],
  ["lesson.unpaid", "{who} ends the lessons for want of money."],
  ["hired", "{who} hires on."],
  ...under("job.danger", "3 4 5", "Added by whoever offers work that is likely to cost a life, or worse."),
  ["job.taken", "{who} is glad that the work is taken."],
  ["job.paid", "{who} pays."],
  ["job.lapsed", "It is too late for what {who} asked."],

  ...under("stay", "spring summer autumn winter", "How weeks at {place} go by."),
  ["camp", "Days of rest in the open."],
  ["news.raid", "Word comes that {foes} have raided {place}."],
  ["news.death", "Word comes that {who}, the {trade} of {place}, has died. {heir} follows."],
  ["news.deserted", "Word comes that {place} has been given up."],
  ["news.resettled", "Word comes that people have gone back to {place}."],
  ["clue.none", "Asking about a trouble gets nowhere."],
]);

/** A heading for an entry that is named after a topic. */
export function topicText({ name }: { readonly name: string }): string | undefined {
  const about = topics
    .get(name)
    ?.replace(/\{(\w+)\}/g, "[$1]")
    .replace(/\.$/, "");
  const isShared = [...topics.values()].filter((each) => each === topics.get(name)).length > 1;
  return about && isShared ? `${about}: ${name.split(".").at(-1) ?? ""}` : about;
}
