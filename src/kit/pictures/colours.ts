/** Dark enough for a cream picture, and none as red as a foe or as violet as a secret. */
export const heroColours = [
  "#334f91",
  "#2f6638",
  "#93650b",
  "#17707a",
  "#a03a78",
  "#b0500e",
  "#1f6fb5",
  "#5d7010",
  "#2c3548",
  "#0f7a55",
  "#6e4424",
  "#566a82",
] as const;
