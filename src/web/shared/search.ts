/** Whether every word that was typed is somewhere in the texts. */
export function hasWords(typed: string, ...texts: readonly string[]): boolean {
  const whole = texts.join("\n").toLowerCase();
  return typed
    .toLowerCase()
    .split(/\s+/)
    .every((word) => whole.includes(word));
}
