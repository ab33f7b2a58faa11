// The computer's thinking, off the page's thread. browser/worker.py is the other end.
// Where there is no snapshot, it makes one as it starts, so that no third Python is needed.
import { lendTouchPoints } from "./patches.js";
import { startPython } from "./python.js";
import { startAndKeepSnapshot } from "./snapshot.js";

const PROGRESS_EVERY_MS = 50;

let lastProgress = -Infinity;
function reportProgress(fraction) {
  if (performance.now() - lastProgress < PROGRESS_EVERY_MS) return;
  lastProgress = performance.now();
  postMessage({ type: "progress", value: fraction });
}

lendTouchPoints(Number(new URLSearchParams(location.search).get("maxTouchPoints")));

const started = startPython({
  onProgress: () => postMessage({ type: "loading" }),
  startPlain: startAndKeepSnapshot,
});
const answer = started.then(({ python }) => python.pyimport("chasebox.table.jobs.answer"));
const settled = () => postMessage({ type: "settled" });
answer.then(async () => (await started).kept).then(settled, settled);

onmessage = async ({ data: request }) => {
  try {
    const think = await answer;
    lastProgress = -Infinity;
    postMessage({ type: "started" });
    postMessage({ type: "answer", value: think(request, reportProgress) });
  } catch (error) {
    postMessage({ type: "failure", value: String(error) });
  }
};
