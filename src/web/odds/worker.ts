import { compare } from "./compare.ts";

addEventListener("message", ({ data }: MessageEvent<readonly string[]>) => postMessage(compare(data)));
