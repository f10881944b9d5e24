import { Link } from "wouter";
import { useStored } from "../../kit/ui/stored.ts";
import { FrontPage } from "./front-page.tsx";

export default function Home() {
  const [hostKey] = useStored("host-key", "");
  if (hostKey === "") return <FrontPage />;
  return (
    <FrontPage hostKey={hostKey}>
      <section className="stack tight">
        <h2>This server</h2>
        <p className="muted">As its host, you can open, export, archive or import any campaign.</p>
        <div className="row">
          <Link href="/host" className="button">
            Manage campaigns
          </Link>
        </div>
      </section>
    </FrontPage>
  );
}
