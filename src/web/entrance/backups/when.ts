export const when = (made: string): string =>
  new Date(made).toLocaleString(undefined, { dateStyle: "long", timeStyle: "short" });
