// Runs before the first paint and long before Python: the theme, the language, the last screen,
// the progress bar, taps made while waiting, and the message when start-up fails or Python dies.
// It is not under assets/, where a host may let a 404 be cached for ever: Retry must always load.
// 404.html runs it too, for the theme and the language.
(() => {
  const HANG_SECONDS = 30;
  const RETRY_WAIT_MS = 10000;

  const root = document.documentElement;
  const splash = (selector) => document.querySelector(`#splash ${selector}`);
  const isLoading = () => root.dataset.app === "loading";
  const parsed = new Promise((resolve) => {
    document.addEventListener("readystatechange", resolve, { once: true });
  });

  function stored(key) {
    try {
      return JSON.parse(localStorage.getItem(`chasebox:${key}`)) ?? {};
    } catch {
      return {}; // storage is blocked, or the value is damaged
    }
  }

  const settings = stored("settings");
  if (["light", "dark", "auto"].includes(settings.theme)) root.dataset.theme = settings.theme;

  // py/chasebox/site/texts.py has these.
  const languages = JSON.parse(document.getElementById("texts").textContent);
  const stem = (tag) => String(tag).toLowerCase().split("-")[0];
  const language =
    [settings.language, ...navigator.languages]
      .map((wanted) => Object.keys(languages).find((known) => stem(known) === stem(wanted)))
      .find(Boolean) ?? "en";
  const texts = languages[language];
  root.lang = language;
  parsed.then(() => {
    for (const each of document.querySelectorAll("[data-text]")) {
      each.textContent = texts[each.dataset.text];
    }
    for (const each of document.querySelectorAll("[data-label]")) {
      each.setAttribute("aria-label", texts[each.dataset.label]);
    }
  });

  const paints = stored("paint");
  const lastScreen = paints[location.hash];
  const hasLastScreen = typeof lastScreen === "string" && (paints.language ?? "en") === language;
  if (isLoading() && (hasLastScreen || location.hash || language !== "en")) {
    root.dataset.paint = "pending"; // hides the built-in English home screen until it is replaced
    parsed.then(() => {
      document.getElementById("app").innerHTML = hasLastScreen ? lastScreen : "";
      delete root.dataset.paint;
    });
  }

  const taps = [];
  const collecting = new AbortController();
  const whileCollecting = { capture: true, signal: collecting.signal };
  addEventListener("submit", (event) => event.preventDefault(), whileCollecting);
  addEventListener(
    "click",
    (event) => {
      if (event.target.closest?.("#app")) taps.push(event);
    },
    whileCollecting,
  );

  function takeEarlyTaps() {
    collecting.abort();
    return taps.splice(0);
  }

  // Counts ticks, not the clock, so that a sleeping or busy device is not taken for a hang.
  let silentSeconds = 0;
  const watchdog = setInterval(() => {
    if (!isLoading()) clearInterval(watchdog);
    else if (!document.hidden && ++silentSeconds >= HANG_SECONDS) fail("hang");
  }, 1000);

  function progress(fraction, stage) {
    silentSeconds = 0;
    splash("progress").value = fraction;
    const line = splash(".splash-stage");
    if (line.textContent !== texts[stage]) line.textContent = texts[stage];
  }

  async function fail(reason, error) {
    await parsed;
    const diedInUse = reason === "fatal" && root.dataset.app === "ready";
    if (!isLoading() && !diedInUse) return;
    root.dataset.app = "failed";
    const paragraph = (textContent, className = "") =>
      Object.assign(document.createElement("p"), { textContent, className });
    const cause = String(error?.message ?? "").trim().split("\n").pop();
    splash(".splash-failure").replaceChildren(
      paragraph(diedInUse ? texts.stopped : texts.not_started, "splash-headline"),
      paragraph(`${texts[reason]} ${texts.safe}`),
      paragraph(cause, "splash-cause"),
    );
    splash(".splash-retry").onclick = retry;
    splash(".splash-retry").focus();
    // What is at this address may be the cause, and a home-screen app has no address bar.
    splash(".splash-home").hidden = !(location.hash && ["error", "fatal"].includes(reason));
    splash(".splash-home").onclick = () => location.assign(location.pathname);
  }

  // If the copy kept for offline play is what fails, a plain reload would fail for ever.
  async function switchToNewerVersion() {
    const registration = await navigator.serviceWorker.getRegistration();
    if (!registration.waiting) await registration.update();
    const newer = registration.installing ?? registration.waiting;
    if (!newer) return;
    await new Promise((resolve) => {
      newer.onstatechange = () => {
        if (newer.state === "installed") newer.postMessage({ type: "take-over" });
        else if (["activated", "redundant"].includes(newer.state)) resolve();
      };
      newer.onstatechange();
    });
  }

  // Replaces what the browser has cached, which may be a 404 from a deploy that was half done.
  function refetch(...urls) {
    const whole = async (url) => (await fetch(url, { cache: "reload" })).blob();
    return Promise.allSettled(urls.map(whole));
  }

  async function retry() {
    splash(".splash-retry").disabled = true;
    const files = document.querySelectorAll("script[src^='assets/'], link[href^='assets/']");
    const repairs = [switchToNewerVersion(), refetch(...[...files].map((f) => f.src ?? f.href))];
    const patience = new Promise((resolve) => setTimeout(resolve, RETRY_WAIT_MS));
    await Promise.race([Promise.allSettled(repairs), patience]);
    location.reload();
  }

  if (!window.WebAssembly) fail("no_webassembly");
  else if (!window.DecompressionStream) fail("browser");

  addEventListener(
    "error",
    ({ target, error }) => {
      if (target.matches?.("script, link[rel=stylesheet]")) fail("download");
      else if (error instanceof SyntaxError) fail("browser", error);
    },
    true,
  );

  // The browser may offer to install the page before Python is there to hear it.
  const install = { offer: null, onchange() {} };
  function keepOffer(offer) {
    offer?.preventDefault();
    install.offer = offer;
    install.onchange();
  }
  addEventListener("beforeinstallprompt", keepOffer);
  addEventListener("appinstalled", () => keepOffer(null));

  window.chasebox = { takeEarlyTaps, progress, fail, refetch, install, languages };
})();
