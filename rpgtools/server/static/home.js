// Keeps the home page's heading true after a rename or a switch of campaign in another tab.
async function refreshHeading() {
  if (document.hidden) return;
  const response = await fetch("/").catch(() => null);
  if (!response?.ok) return;
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
  document.title = fresh.title;
  for (const selector of [".brand", "#campaign"]) {
    const [shown, wanted] = [document, fresh].map((page) => page.querySelector(selector));
    if (shown.innerHTML !== wanted.innerHTML) shown.replaceWith(wanted);
  }
}

setInterval(refreshHeading, 5000);
document.addEventListener("visibilitychange", refreshHeading);
addEventListener("focus", refreshHeading);
addEventListener("pageshow", (event) => event.persisted && refreshHeading());
