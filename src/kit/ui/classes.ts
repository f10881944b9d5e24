/** Joins shared classes and a module's own. */
export const classes = (...names: (string | undefined)[]): string => names.filter(Boolean).join(" ");
