import { useLocation } from "wouter";
import { useTable, useTap } from "../../kit/ui/table/context.ts";
import { useCached } from "../../kit/ui/use-loaded.ts";
import { useTheme } from "../shared/theme.ts";
import { useScreens } from "../table/use-screens.ts";
import { type Finding, ranked } from "./finding.ts";
import { useBookletFindings } from "./use-booklet-findings.ts";

const MOST = 40;
const DICE = /^\d*d(\d+|%)[\d\s+*x×/,d%khl-]*$/i;

/** All that the palette has for some typed words, the likeliest first. */
export function useFindings(words: string, actions: readonly Finding[], showKeys: () => void): Finding[] {
  const { view, me, selected, select, showStory } = useTable();
  const tap = useTap();
  const [, navigate] = useLocation();
  const [, setTheme] = useTheme();
  const { value: book } = useCached(["rules"], () => import("../rules/search.ts"));
  const typed = words.trim();
  const inBooklets = useBookletFindings(typed);

  const screens = [{ path: "/", name: "Table" }, ...useScreens(), { path: "~/", name: "Your campaigns" }].map(
    ({ path, name }) => ({ name, where: "Screen", run: () => navigate(path) }),
  );
  const characters = Object.values(view.characters).map(({ id, name }) => ({
    name,
    where: "Character",
    run() {
      select(id);
      navigate("/sheet");
    },
  }));
  const own = [
    { name: "Keyboard shortcuts", where: "Help", shortcut: "?", run: showKeys },
    { name: "Light theme", where: "Setting", run: () => setTheme("light") },
    { name: "Dark theme", where: "Setting", run: () => setTheme("dark") },
  ];
  if (typed === "") return [...actions.filter(({ shortcut }) => shortcut), ...screens, ...characters, ...own];

  const notation = typed.replace(/^(roll|\/r)\s+/i, "");
  const character = me.role === "player" && selected?.played ? selected.id : undefined;
  const roll = {
    name: `Roll ${notation}`,
    where: "Dice",
    run: () => tap({ type: "roll", notation, character, audience: "everyone" }, showStory),
  };
  const rules = (book?.rulesWith(typed, book.rulesAt(view.campaign.table)) ?? []).map(({ id, title }) => ({
    name: title,
    where: "Rule",
    run: () => navigate(`/rules/${id}`),
  }));
  return [
    ...(DICE.test(notation) && me.role !== "spectator" ? [roll] : []),
    ...ranked(typed, [...screens, ...characters, ...actions, ...own]).slice(0, MOST),
    ...inBooklets,
    ...rules.slice(0, 6),
  ];
}
