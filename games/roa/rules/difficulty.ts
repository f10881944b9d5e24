/** What each named difficulty adds to a skill. */
export const difficulties = [
  { name: "Simple", adjustment: 50 },
  { name: "Easy", adjustment: 40 },
  { name: "Challenging", adjustment: 20 },
  { name: "Hard", adjustment: 0 },
  { name: "Very hard", adjustment: -20 },
  { name: "Extremely hard", adjustment: -40 },
  { name: "Impossible", adjustment: -50 },
] as const;

/** The band that any adjustment falls in. */
export function difficultyOf(adjustment: number): (typeof difficulties)[number]["name"] {
  if (adjustment >= 50) return "Simple";
  if (adjustment >= 30) return "Easy";
  if (adjustment >= 10) return "Challenging";
  if (adjustment >= -10) return "Hard";
  if (adjustment >= -30) return "Very hard";
  return adjustment > -50 ? "Extremely hard" : "Impossible";
}
