import { Text } from "../../kit/ui/fields.tsx";

export const SeedField = (field: { value: string; onChange: (seed: string) => void }) => (
  <Text label="Seed" hint="Any words, or none. The same words make the same county." maxLength={100} {...field} />
);
