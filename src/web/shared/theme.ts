import { useEffect } from "react";
import { useStored } from "../../kit/ui/stored.ts";

export type Theme = "system" | "light" | "dark";

/** The browser's own bars take the first colour whose `media` holds. */
function tintBars(theme: Theme): void {
  const dark = document.querySelector<HTMLMetaElement>('meta[name="theme-color"][media]');
  if (dark) dark.media = { system: "(prefers-color-scheme: dark)", dark: "all", light: "not all" }[theme];
}

export function useTheme() {
  const [theme, setTheme] = useStored<Theme>("theme", "system");
  useEffect(() => {
    document.documentElement.dataset.theme = theme;
    tintBars(theme);
  }, [theme]);
  return [theme, setTheme] as const;
}
