// Links into the dashboards exist only where rpgtools itself serves the site. Elsewhere they lead to the guide.

async function linkToDashboards() {
  if (!location.protocol.startsWith("http") || !location.pathname.startsWith("/docs/")) return;
  const answer = await fetch(location.pathname, { method: "HEAD" }).catch(() => null);
  if (answer?.headers.get("X-Served-By") !== "rpgtools") return;
  for (const link of document.querySelectorAll("a[data-dashboard]")) link.href = link.dataset.dashboard;
  const home = Object.assign(document.createElement("a"), { href: "/", className: "app-home", textContent: "Workbooks" });
  document.querySelector(".md-header__title")?.after(home);
  document.documentElement.classList.add("served");
}

// The app and the site share one choice of light or dark.
function shareTheme() {
  const switches = [...document.querySelectorAll("input[data-md-color-scheme]")];
  const themeOf = (input) => (input.dataset.mdColorScheme === "slate" ? "dark" : "light");
  const chosen = switches.find((input) => themeOf(input) === localStorage.getItem("rpgtools-theme"));
  if (chosen && document.body.dataset.mdColorScheme !== chosen.dataset.mdColorScheme) chosen.click();
  for (const input of switches) input.addEventListener("change", () => localStorage.setItem("rpgtools-theme", themeOf(input)));
}

for (const button of document.querySelectorAll("button[data-print]")) button.addEventListener("click", () => print());
linkToDashboards();
shareTheme();
