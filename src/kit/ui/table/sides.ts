/** The sides on which a band can be brought in. */
export const bandSides = [
  { value: "foe", label: "Foes" },
  { value: "bystander", label: "Bystanders" },
] as const;
