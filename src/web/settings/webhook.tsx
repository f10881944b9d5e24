import { useState } from "react";
import type { WebhookFacts } from "../../campaign/protocol.ts";
import { Confirm } from "../../kit/ui/confirm.tsx";
import { Text } from "../../kit/ui/fields.tsx";
import { Form } from "../../kit/ui/form.tsx";
import { Problem } from "../../kit/ui/loading.tsx";
import { complain } from "../../kit/ui/toasts.tsx";
import { useLoaded } from "../../kit/ui/use-loaded.ts";
import { useLive } from "../table/use-live.ts";

export function Webhook() {
  const { connection } = useLive();
  const [url, setUrl] = useState("");
  const [changed, setChanged] = useState<WebhookFacts & { tested?: true }>();
  const { value: loaded } = useLoaded(["webhook"], () => connection.call<WebhookFacts>("/webhook"));
  const { host, problem } = changed ?? loaded ?? {};
  const [testing, setTesting] = useState(false);
  async function test() {
    setTesting(true);
    const facts = await connection.call<WebhookFacts>("/webhook/test", {}).finally(() => setTesting(false));
    setChanged({ ...facts, tested: true });
  }
  async function save() {
    setChanged(await connection.call<WebhookFacts>("/webhook", { url }));
    setUrl("");
    await test();
  }
  const remove = () => connection.call<WebhookFacts>("/webhook", { url: null }).then(setChanged);
  const extra = host && (
    <>
      <Confirm
        className="danger"
        title="Remove the webhook?"
        warning="Its address is not kept, and notices stop."
        submit="Remove it"
        onConfirm={remove}
      >
        Remove
      </Confirm>
      <button type="button" disabled={testing} onClick={() => void test().catch(complain)}>
        Send a test
      </button>
    </>
  );
  return (
    <section className="box stack" aria-label="Webhook">
      <h3>Tell a chat channel whose turn it is</h3>
      {host && (
        <p role="status">
          Notices go to <b>{host}</b>.{" "}
          {testing ? "Sending a test…" : changed?.tested && !problem && "The test arrived."}
        </p>
      )}
      <Problem>{problem && !testing ? `The last message did not arrive. ${problem}` : undefined}</Problem>
      <Form submit="Save and test" extra={extra} onSubmit={save}>
        <Text
          label="Webhook address"
          hint="In Discord: the channel’s settings, Integrations, Webhooks. It is told only what every player can see, and pings nobody."
          type="url"
          required
          value={url}
          onChange={setUrl}
        />
      </Form>
    </section>
  );
}
