import { type Refusal, refuse, Refused } from "../refusal.ts";

export const UNREACHABLE = "unreachable";

const PATIENCE = 25_000;

export function unreachable(): never {
  refuse(UNREACHABLE, "The server cannot be reached. Check your connection, and try again.");
}

/** Calls a route, as a POST if there is a body. Throws `Refused` with words fit to show. */
export async function api<Answer>(
  path: string,
  token?: string,
  body?: object,
  signal = AbortSignal.timeout(PATIENCE),
): Promise<Answer> {
  let response: Response;
  let answer: unknown;
  try {
    response = await fetch(`/api/v1${path}`, {
      method: body ? "POST" : "GET",
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(body && { "content-type": "application/json" }),
      },
      body: body && JSON.stringify(body),
      signal,
    });
    // A tunnel whose server is down answers with a page of its own, which is not JSON.
    answer = await response.json();
  } catch {
    unreachable();
  }
  if (!response.ok) throw new Refused((answer as { error: Refusal }).error);
  return answer as Answer;
}

/** A route's answer as a file, however long it takes. */
export async function fetchFile(path: string, token: string, onProgress?: (bytes: number) => void): Promise<Blob> {
  const response = await fetch(`/api/v1${path}`, { headers: { authorization: `Bearer ${token}` } }).catch(unreachable);
  if (!response.ok) throw new Refused(((await response.json().catch(unreachable)) as { error: Refusal }).error);
  if (!onProgress) return response.blob().catch(unreachable);
  let bytes = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(piece, onward) {
      onProgress((bytes += piece.length));
      onward.enqueue(piece);
    },
  });
  return new Response(response.body?.pipeThrough(counter), response).blob().catch(unreachable);
}

/** Posts a file as it is. `fetch` cannot tell what share of it has gone. */
export async function postFile(
  path: string,
  token: string,
  file: Blob,
  prepare: (request: XMLHttpRequest) => void,
  type = "application/octet-stream",
): Promise<XMLHttpRequest> {
  const request = new XMLHttpRequest();
  request.open("POST", `/api/v1${path}`);
  request.setRequestHeader("authorization", `Bearer ${token}`);
  request.setRequestHeader("content-type", type);
  prepare(request);
  await new Promise((resolve) => {
    request.onloadend = resolve;
    request.send(file);
  });
  return request;
}

export async function sendFile<Answer>(
  path: string,
  token: string,
  file: Blob,
  onProgress: (share: number) => void,
  type?: string,
): Promise<Answer> {
  function prepare(request: XMLHttpRequest) {
    request.responseType = "json";
    request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
  }
  const request = await postFile(path, token, file, prepare, type);
  const answer: unknown = request.response ?? unreachable();
  if (request.status >= 400) throw new Refused((answer as { error: Refusal }).error);
  return answer as Answer;
}

/** Whether the same request may well go through in a moment. */
export const isPassing = (error: unknown): boolean =>
  error instanceof Refused && [UNREACHABLE, "rate-limit", "unavailable"].includes(error.code);

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** `crypto.randomUUID` is withheld on plain HTTP. */
export function uuid(): string {
  const hex = [...crypto.getRandomValues(new Uint8Array(16))]
    .map((byte) => byte.toString(16).padStart(2, "0"))
    .join("");
  return hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})/, "$1-$2-4$3-8$4-");
}
