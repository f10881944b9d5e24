import { useTable } from "../../kit/ui/table/context.ts";
import type { HoardView } from "../../kit/view.ts";

/** What there is to take from the stash or the ground. */
export function useHoard(holder: string): HoardView {
  const { belongings = [], purse = 0 } = useTable().view.hoards[holder] ?? {};
  return { belongings: belongings.filter(({ quantity }) => quantity > 0), purse };
}

export const isEmpty = ({ belongings, purse }: HoardView): boolean => belongings.length === 0 && purse === 0;
