// The search dialog. It belongs to the document and not to a kernel, so the home page has it too.
// A host with no server answers through `window.rpgtoolsSearch`.
(() => {
  async function askServer(query) {
    const answer = await fetch(`/search?q=${encodeURIComponent(query)}`).catch(() => null);
    return answer?.ok ? answer.text() : '<p class="hint">rpgtools does not answer.</p>';
  }

  function open() {
    const holder = Object.assign(document.createElement("div"), { className: "rpg" });
    holder.innerHTML = `<dialog class="search" aria-label="Search">
      <div class="dialog-head">
        <input type="search" aria-label="Search for" placeholder="A character, workbook, action or rule" autocomplete="off">
        <button class="button quiet icon" aria-label="Close">✕</button>
      </div>
      <nav aria-label="Results" aria-live="polite"></nav>
    </dialog>`;
    const [dialog, input, close, results] = holder.querySelectorAll("dialog, input, button, nav");
    let latest = Promise.resolve();

    async function search() {
      const query = input.value;
      const html = query.trim() ? await (window.rpgtoolsSearch ?? askServer)(query.slice(0, 200)) : "";
      if (query === input.value) results.innerHTML = html;
    }

    input.addEventListener("input", () => (latest = search()));
    dialog.addEventListener("keydown", async (event) => {
      event.stopPropagation(); // the page beneath has keys of its own
      const stops = [input, ...results.querySelectorAll("a")];
      const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
      if (step) {
        event.preventDefault();
        stops[stops.indexOf(event.target) + step]?.focus();
      } else if (event.key === "Escape") {
        dialog.close();
      } else if (event.key === "Enter" && event.target === input) {
        event.preventDefault();
        await latest;
        results.querySelector("a")?.click();
      }
    });
    dialog.addEventListener("click", ({ target }) => {
      if (target === close || target.closest("a")) dialog.close();
    });
    dialog.addEventListener("close", () => holder.remove());
    document.body.append(holder);
    dialog.showModal();
  }

  addEventListener("click", ({ target }) => target.closest?.("[data-search]") && open());
  addEventListener("keydown", (event) => {
    const typing = event.target.closest?.("input:not([type=checkbox]), select, textarea");
    const asked = event.ctrlKey || event.metaKey ? event.key === "k" : event.key === "/" && !typing;
    if (!asked || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    open();
  });
})();
