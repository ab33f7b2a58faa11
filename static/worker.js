// The computer's thinking, off the page's thread. browser/worker.py is the other end.
import { lendTouchPoints } from "./patches.js";
import { startPython } from "./python.js";

const PROGRESS_EVERY_MS = 50;

let lastProgress = -Infinity;
function reportProgress(fraction) {
  if (performance.now() - lastProgress < PROGRESS_EVERY_MS) return;
  lastProgress = performance.now();
  postMessage({ type: "progress", value: fraction });
}

lendTouchPoints(Number(new URLSearchParams(location.search).get("maxTouchPoints")));

const answer = startPython(() => postMessage({ type: "loading" })).then((python) =>
  python.pyimport("chasebox.table.jobs.answer"),
);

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
