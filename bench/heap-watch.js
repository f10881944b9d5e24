import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { getHeapStatistics } from "node:v8";
import { isMainThread } from "node:worker_threads";

// Loaded into a server, it keeps the most that its heap has held in a file in the data folder, in bytes.
if (isMainThread) {
  const file = join(process.argv[process.argv.indexOf("--data") + 1], "peak-heap");
  let peak = 0;
  setInterval(() => {
    const used = getHeapStatistics().used_heap_size;
    if (used > peak) writeFileSync(file, String((peak = used)));
  }, 50).unref();
}
