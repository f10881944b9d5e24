import { ExternalLink } from "lucide-react";
import { useState } from "react";
import { api } from "../../kit/ui/api.ts";
import { Loading } from "../../kit/ui/loading.tsx";
import { Share } from "../../kit/ui/share.tsx";
import { complain } from "../../kit/ui/toasts.tsx";
import { useReach } from "../seats/reach.ts";
import { useLive } from "../table/use-live.ts";

/** Makes and withdraws the television's link. `token` is the Storyteller's, for a player who holds both seats. */
export default function ScreenLink({ token }: { token?: string }) {
  const { seat } = useLive().connection;
  const { value: where, error } = useReach();
  const [path, setPath] = useState<string>();
  const [withdrawn, setWithdrawn] = useState(false);
  if (!where) return <Loading error={error} />;
  const call = <Answer,>(route: string) => api<Answer>(`/campaigns/${seat.campaign}${route}`, token ?? seat.token, {});

  async function make() {
    setPath(`/screen#${seat.campaign}.${(await call<{ token: string }>("/screen")).token}`);
    setWithdrawn(false);
  }
  async function withdraw() {
    await call("/screen/off");
    setPath(undefined);
    setWithdrawn(true);
  }

  return (
    <div className="stack">
      <p>
        Put the players’ map, the last round and handouts on a television. It shows only what every player may know, and
        nothing can be done from it.
      </p>
      {path === undefined ? (
        <div className="row">
          <button className="primary" onClick={() => void make().catch(complain)}>
            Make a link
          </button>
        </div>
      ) : (
        <>
          <Share label="Shared screen’s link" link={where.origin + path} />
          {where.reach === "this-computer" && (
            <p className="callout" data-warn>
              For now it opens only on this computer. Invite says how to change that.
            </p>
          )}
          <div className="spread">
            <small>Is the television plugged in here? Drag the new tab to it, or cast that tab.</small>
            <a className="button" href={path} target="_blank" rel="noreferrer">
              <ExternalLink /> Open it here
            </a>
          </div>
        </>
      )}
      <div className="spread">
        <small role="status">
          {withdrawn ? "No earlier link works now, and their screens have gone blank." : "Has a link gone too far?"}
        </small>
        <button onClick={() => void withdraw().catch(complain)}>Withdraw every link</button>
      </div>
    </div>
  );
}
