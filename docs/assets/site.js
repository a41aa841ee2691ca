// The rules lead to the workbooks where there are some: under rpgtools itself, and in a folder that
// `rpgtools site` wrote. Elsewhere those links lead to the guide, and there is no “Try it”.

const element = (name, properties) => Object.assign(document.createElement(name), properties);

// `addressOf` turns one of the server's addresses into the one to use here.
function linkToWorkbooks(addressOf) {
  for (const link of document.querySelectorAll("a[data-dashboard]")) link.href = addressOf(link.dataset.dashboard);
  const home = element("a", { href: addressOf("/"), className: "app-home", textContent: "Workbooks" });
  document.querySelector(".md-header__title")?.after(home);
  document.documentElement.classList.add("served");
}

// rpgtools itself has no scratch campaign, so there a trial is a link to the GM's own workbook.
function linkTrials() {
  for (const place of document.querySelectorAll(".trial")) {
    const { workbook, presets, title } = place.dataset;
    const href = `/voila/render/${workbook}.ipynb?${presets}`;
    place.append(element("a", { href, className: "try", textContent: "Try it in your campaign", title }));
  }
}

// Nothing is fetched until a tap. Each panel is a whole Python, so only one is open at a time.
function offerTrials(play) {
  let open = null;

  function label(button, isOpen) {
    button.textContent = isOpen ? "Close" : "Try it";
    button.setAttribute("aria-expanded", isOpen);
  }

  function toggle(button, { workbook, presets, title }) {
    const [wasOpen, top] = [open?.button === button, button.getBoundingClientRect().top];
    if (open) {
      open.frame.remove();
      label(open.button, false);
      open = null;
      scrollBy(0, button.getBoundingClientRect().top - top); // not every browser keeps its place
    }
    if (wasOpen) return;
    const frame = element("iframe", { src: `${play}#try/${workbook}?${presets}`, title, allow: "clipboard-write" });
    button.after(frame);
    label(button, true);
    open = { button, frame };
  }

  for (const place of document.querySelectorAll(".trial")) {
    const button = element("button", { className: "try", title: place.dataset.title });
    button.addEventListener("click", () => toggle(button, place.dataset));
    label(button, false);
    place.append(button);
  }
  addEventListener("message", ({ source, data }) => {
    if (open && source === open.frame.contentWindow && data.rpgtoolsHeight) {
      open.frame.style.height = `${data.rpgtoolsHeight + 1}px`;
    }
  });
}

async function isServedByRpgtools() {
  if (!location.pathname.startsWith("/docs/")) return false;
  const answer = await fetch(location.pathname, { method: "HEAD" }).catch(() => null);
  return answer?.headers.get("X-Served-By") === "rpgtools";
}

async function findWorkbooks() {
  if (!location.protocol.startsWith("http")) return;
  const play = document.querySelector("meta[name=rpgtools-play]")?.content;
  if (play) {
    linkToWorkbooks((address) => play + address.replace(/^\/voila\/render\/(\w+)\.ipynb/, "#$1").replace(/^\/$/, ""));
    offerTrials(play);
  } else if (await isServedByRpgtools()) {
    linkToWorkbooks((address) => address);
    linkTrials();
  }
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
findWorkbooks();
shareTheme();
