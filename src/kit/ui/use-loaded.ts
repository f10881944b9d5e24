import { keepPreviousData, QueryClient, type QueryKey, useQuery } from "@tanstack/react-query";
import { isPassing, messageOf } from "./api.ts";

/** Each seat has its own, so that nothing fetched for one role is shown to another. */
export const newCache = () =>
  new QueryClient({
    defaultOptions: {
      queries: {
        // A home network with no internet counts as offline.
        networkMode: "always",
        refetchOnWindowFocus: false,
        structuralSharing: false,
        retry: (_, error) => isPassing(error),
        retryDelay: (tries) => Math.min(500 * 2 ** tries, 5000),
        // A lost connection must not take a value away, nor with it a form that is being filled in.
        placeholderData: keepPreviousData,
      },
    },
  });

interface Loaded<Value> {
  readonly value?: Value;
  readonly error?: string;
}

function useKept<Value>(
  queryKey: QueryKey,
  load: () => Promise<Value>,
  keeping: { gcTime?: number; staleTime?: number; refetchInterval?: number; refetchIntervalInBackground?: boolean },
): Loaded<Value> {
  const { data, failureReason } = useQuery({ queryKey, queryFn: async () => ({ value: await load() }), ...keeping });
  return { value: data?.value, error: failureReason ? messageOf(failureReason) : undefined };
}

/** For what may have changed since it was last on screen. It loads again when `key` changes, and shows the old meanwhile. */
export const useLoaded = <Value>(key: QueryKey, load: () => Promise<Value>) => useKept(key, load, { gcTime: 0 });

/** For what cannot change while its `key` stays the same. */
export const useCached = <Value>(key: QueryKey, load: () => Promise<Value>) =>
  useKept(key, load, { staleTime: Infinity });

/** For what changes by itself, where there is no connection to say so. */
export const usePolled = <Value>(key: QueryKey, load: () => Promise<Value>) =>
  useKept(key, load, { gcTime: 0, refetchInterval: 2000, refetchIntervalInBackground: true });
