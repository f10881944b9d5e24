import { useEffect } from "react";
import { useStored } from "./stored.ts";

export type Theme = "system" | "light" | "dark";

export function useTheme() {
  const [theme, setTheme] = useStored<Theme>("theme", "system");
  useEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);
  return [theme, setTheme] as const;
}
