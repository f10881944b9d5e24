import { createDecipheriv, createECDH, hkdfSync, randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { onTestFinished } from "vitest";

/** A webhook or a push service on loopback. It answers with `replies` in turn, and then with 204. `"hang"` never answers. */
export async function receiver(...replies) {
  const calls = [];
  const server = createServer(async (request, response) => {
    calls.push({ url: request.url, headers: request.headers, body: await buffer(request) });
    server.emit("call");
    const reply = replies.shift() ?? 204;
    const [status, headers, body] = [reply].flat();
    if (reply !== "hang") response.writeHead(status, headers).end(body && JSON.stringify(body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return {
    calls,
    url: `http://127.0.0.1:${server.address().port}/hook`,
    messages: () => calls.map(({ body }) => JSON.parse(body)),
    called: async () => calls.length > 0 || (await once(server, "call")),
  };
}

/** A browser's end of a push subscription, which decrypts as RFC 8291 says. */
export function device(endpoint) {
  const own = createECDH("prime256v1");
  const [publicKey, auth] = [own.generateKeys(), randomBytes(16)];
  const derive = (secret, salt, info, length) => Buffer.from(hkdfSync("sha256", secret, salt, info, length));
  return {
    subscription: { endpoint, keys: { p256dh: publicKey.toString("base64url"), auth: auth.toString("base64url") } },
    read({ body }) {
      const [salt, sender, sealed] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
      const info = Buffer.concat([Buffer.from("WebPush: info\0"), publicKey, sender]);
      const secret = derive(own.computeSecret(sender), auth, info, 32);
      const [key, nonce] = [
        derive(secret, salt, "Content-Encoding: aes128gcm\0", 16),
        derive(secret, salt, "Content-Encoding: nonce\0", 12),
      ];
      const cipher = createDecipheriv("aes-128-gcm", key, nonce).setAuthTag(sealed.subarray(-16));
      const text = Buffer.concat([cipher.update(sealed.subarray(0, -16)), cipher.final()]);
      return JSON.parse(text.subarray(0, text.lastIndexOf(2)));
    },
  };
}
