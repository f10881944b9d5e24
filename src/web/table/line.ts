import { PollingLine } from "./polling-line.ts";
import { type Hearing, SocketLine } from "./socket-line.ts";

/** How long a WebSocket is given before plain requests are tried beside it. */
const HEAD_START = 2_500;

/** Live messages by WebSocket whenever that works, and by polling whenever it does not. Each begins with a view. */
export function openLine(campaign: string, token: string, hearing: Hearing) {
  let polling: PollingLine | undefined;
  let fallingBack: ReturnType<typeof setTimeout> | undefined;

  function fallBack(): void {
    fallingBack ??= setTimeout(() => (polling = new PollingLine(campaign, token, hearing)), HEAD_START);
  }

  function stopPolling(): void {
    clearTimeout(fallingBack);
    polling?.close();
    [polling, fallingBack] = [undefined, undefined];
  }

  const socket = new SocketLine(campaign, token, {
    ...hearing,
    hear(message) {
      stopPolling();
      hearing.hear(message);
    },
    lost() {
      if (!polling) hearing.lost();
      fallBack();
    },
  });
  fallBack();

  const both = (what: "beat" | "reconnect") => () => [socket, polling].forEach((each) => each?.[what]());
  const [beat, reconnect] = [both("beat"), both("reconnect")];
  const listening = new AbortController();
  for (const event of ["visibilitychange", "resume"]) document.addEventListener(event, beat, listening);
  for (const event of ["offline", "online"]) addEventListener(event, reconnect, listening);
  return {
    reconnect,
    close() {
      listening.abort();
      stopPolling();
      socket.close();
    },
  };
}
