// Has the service worker keep the site, and says when it is kept or a new version is ready.

const TOP = new URL("../../", import.meta.url);
const SECONDS_SHOWN = 6;

function say(text, buttons = {}) {
  document.querySelector(".site-news")?.remove();
  const news = Object.assign(document.createElement("div"), { className: "site-news" });
  news.setAttribute("role", "status");
  news.append(Object.assign(document.createElement("span"), { textContent: text }));
  for (const [textContent, onclick] of Object.entries(buttons)) {
    news.append(Object.assign(document.createElement("button"), { textContent, onclick }));
  }
  document.body.append(news);
  return news;
}

function sayBriefly(text) {
  const news = say(text);
  setTimeout(() => news.remove(), SECONDS_SHOWN * 1000);
}

// A running tab never changes version. The GM chooses when to reload it.
function offerNewVersion(registration) {
  const news = say("A new version is ready.", {
    Reload() {
      if (!registration.waiting) return location.reload(); // another tab has let it in
      navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
      registration.waiting.postMessage("take over");
    },
    Later: () => news.remove(),
  });
}

function follow(registration, worker) {
  const isUpdate = Boolean(registration.active);
  worker.addEventListener("statechange", () => {
    if (isUpdate && worker.state === "installed") offerNewVersion(registration);
    if (isUpdate) return;
    if (worker.state === "activated") sayBriefly("The workbooks now work with no network.");
    if (worker.state === "redundant" && !registration.active) {
      sayBriefly("The workbooks could not be kept for use with no network. Reload to try again.");
    }
  });
}

export async function keepOffline() {
  // A browser has no service workers on plain http, and may refuse them in a private window.
  const script = new URL("sw.js", TOP);
  const registration = await navigator.serviceWorker?.register(script).catch(() => null);
  if (!registration) return;
  navigator.serviceWorker.ready.then(() => (document.documentElement.dataset.offline = ""));
  if (registration.waiting && registration.active) offerNewVersion(registration);
  if (registration.installing) follow(registration, registration.installing);
  registration.addEventListener("updatefound", () => follow(registration, registration.installing));
  // On a home screen the page may stay open for weeks.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}
