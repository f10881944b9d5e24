import fc from "fast-check";
import { expect, test } from "vitest";
import { decimalFrom, readNumber, wholeFrom } from "./numbers.ts";

test.each([
  ["1,500", 1500],
  [" 1 500 ", 1500],
  ["1\u202F500", 1500],
  ["1’500", 1500],
  ["1.500.000", 1_500_000],
  ["1,50,000", 150_000],
  ["1,500.00", 1500],
  ["+3", 3],
  ["− 20", -20],
  ["–1,000", -1000],
  ["-0", 0],
  ["010", 10],
  ["55%", 55],
  ["１，５００", 1500],
  ["ー５", -5],
  ["٤٢", 42],
  ["๔๒", 42],
])("%j is the whole number %i", (typed, value) => expect(wholeFrom(typed, "It")).toBe(value));

test.each(["", "-", "1.5", "1,5", "1,00", "15,00,0", "1500,000", "1 5", "1,500 000", "0x10", "6²", "9".repeat(17)])(
  "%j is no whole number",
  (typed) => expect(() => wholeFrom(typed, "It")).toThrow("It must be a whole number."),
);

test.each([
  ["1.5", 1.5],
  ["1,5", 1.5],
  ["−.5", -0.5],
  ["1.524", 1.524],
  ["0,125", 0.125],
  ["1 500", 1500],
  ["1,234.5", 1234.5],
  ["1.234,5", 1234.5],
  ["１．５", 1.5],
])("%j is %d", (typed, value) => expect(decimalFrom(typed, "It")).toBe(value));

test("a mark that could be either is asked about", () => {
  expect(() => wholeFrom("1.500", "Experience")).toThrow("Experience is unclear: “1.500” could be 1500 or 1.5.");
  expect(() => decimalFrom("1,524", "A square")).toThrow("A square is unclear: “1,524” could be 1524 or 1.524.");
});

test("a whole number, as any country writes it, is read rightly or asked about", () => {
  const locales = fc.constantFrom("en", "en-IN", "de", "de-CH", "fr", "sv", "hi-u-nu-deva", "ja-u-nu-fullwide");
  fc.assert(
    fc.property(fc.oneof(fc.integer({ min: -1e6, max: 1e6 }), fc.maxSafeInteger()), locales, (number, locale) => {
      const { value, unclear } = readNumber(number.toLocaleString(locale), "whole");
      if (locale === "de" && Math.abs(number) >= 1e3 && Math.abs(number) < 1e6) expect(unclear.cause).toContain(number);
      else expect(value).toBe(number);
    }),
    { numRuns: 1000 },
  );
});

test("a field reads back the number that it was filled with", () => {
  const numbers = fc.double({ noNaN: true, noDefaultInfinity: true });
  fc.assert(fc.property(numbers, (number) => decimalFrom(String(number), "It") === number + 0));
});
