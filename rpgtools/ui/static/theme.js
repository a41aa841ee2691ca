// Light or dark: the system's choice until the GM makes one.

function applyTheme() {
  try {
    const theme = localStorage.getItem("rpgtools-theme");
    if (theme) document.documentElement.dataset.rpgTheme = theme;
  } catch {} // the browser allows this site no storage
}

if (!window.rpgtoolsTheme) {
  window.rpgtoolsTheme = true;
  applyTheme();
  addEventListener("storage", applyTheme);
  addEventListener("click", ({ target }) => {
    for (const menu of document.querySelectorAll(".rpg .menu[open]")) if (!menu.contains(target)) menu.open = false;
    if (!target.closest?.("[data-theme-switch]")) return;
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    localStorage.setItem("rpgtools-theme", (document.documentElement.dataset.rpgTheme ?? system) === "dark" ? "light" : "dark");
    applyTheme();
  });
}
