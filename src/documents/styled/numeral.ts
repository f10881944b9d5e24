const ROMAN = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"];

/** `format` is a list's first number: 1, a, A, i or I. */
export function numeral(number: number, format: string): string {
  if (!/^[ai]$/i.test(format) || number < 1 || number > 39) return String(number);
  const upper = /a/i.test(format)
    ? String.fromCharCode(65 + ((number - 1) % 26)).repeat(Math.ceil(number / 26))
    : "X".repeat(Math.floor(number / 10)) + (ROMAN[number % 10] ?? "");
  return format === format.toUpperCase() ? upper : upper.toLowerCase();
}
