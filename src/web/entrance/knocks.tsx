import { useState } from "react";
import type { Knocking } from "../../campaign/protocol.ts";
import { api } from "../../kit/ui/api.ts";
import { complain } from "../../kit/ui/toasts.tsx";
import { usePolled } from "../../kit/ui/use-loaded.ts";
import { Knock } from "../seats/knock.tsx";

/** Where the computer is the Storyteller, it is the host who lets people back into their seats. */
export function Knocks({ hostKey }: { hostKey: string }) {
  const [answered, setAnswered] = useState<readonly string[]>([]);
  const { value } = usePolled(["knocks"], () => api<{ knocks: Knocking[] }>("/knocks", hostKey));
  return value?.knocks
    .filter(({ knock }) => !answered.includes(knock))
    .map(({ campaign, campaignName, knock, name, code }) => {
      const answer = (yes: boolean) =>
        void api(`/campaigns/${campaign}/knocks`, hostKey, { knock, yes }).then(
          () => setAnswered((old) => [...old, knock]),
          complain,
        );
      return <Knock key={knock} name={name} code={code} where={campaignName} onAnswer={answer} />;
    });
}
