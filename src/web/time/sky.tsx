import { Moon, Sun } from "lucide-react";
import { isDark } from "../../kit/calendar.ts";

export const Sky = ({ time }: { time: number }) => (isDark(time) ? <Moon /> : <Sun />);
