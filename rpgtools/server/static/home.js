// Keeps the home page true while play goes on in another tab.
async function refreshHome() {
  if (document.hidden) return;
  const response = await fetch("/").catch(() => null);
  if (!response?.ok) return;
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
  document.title = fresh.title;
  for (const selector of [".brand", "#campaign", "#workbooks"]) {
    const [shown, wanted] = [document, fresh].map((page) => page.querySelector(selector));
    const version = (part) => part.dataset.version ?? part.innerHTML; // a fold that is opened is no change
    if (version(shown) !== version(wanted)) shown.replaceWith(wanted);
  }
}

setInterval(refreshHome, 5000);
document.addEventListener("visibilitychange", refreshHome);
addEventListener("focus", refreshHome);
addEventListener("pageshow", (event) => event.persisted && refreshHome());
