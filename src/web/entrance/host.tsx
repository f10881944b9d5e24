import { Loading } from "../../kit/ui/loading.tsx";
import { Backups } from "./backups/backups.tsx";
import { Campaigns } from "./campaigns.tsx";
import { Damage } from "./damage.tsx";
import { FrontPage } from "./front-page.tsx";
import { Knocks } from "./knocks.tsx";
import { Porch } from "./porch.tsx";
import { StayingOn } from "./staying-on.tsx";
import { useHostKey } from "./use-host-key.ts";
import { WhoCanCome } from "./who-can-come.tsx";

/** Where the host's link leads: the front page, with every campaign on the server. */
export default function Host() {
  const { value, error } = useHostKey();
  if (!value) {
    return (
      <Porch>
        <h1>The host’s page</h1>
        <Loading error={error} />
      </Porch>
    );
  }
  const { hostKey, listing, warning } = value;
  if (!listing) {
    return (
      <Porch>
        <h1>Realms cannot open its campaigns</h1>
        <Damage hostKey={hostKey} />
      </Porch>
    );
  }
  const notices = (
    <>
      <Damage hostKey={hostKey} />
      <Knocks hostKey={hostKey} />
      {warning !== undefined && (
        <p className="callout" data-warn role="status">
          {warning}
        </p>
      )}
    </>
  );
  return (
    <FrontPage hostKey={hostKey} notices={notices}>
      <Campaigns hostKey={hostKey} listing={listing} />
      <WhoCanCome hostKey={hostKey} />
      <Backups hostKey={hostKey} />
      <StayingOn />
    </FrontPage>
  );
}
