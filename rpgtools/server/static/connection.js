// Watches a dashboard's connection. When it is lost the controls lock; when the server answers again the page
// reloads, and restores itself. It never resumes the old connection, so no queued tap can be replayed.
(() => {
  const page = document.documentElement;
  const scrolled = `rpgtools-scroll ${location.pathname}`;
  const failures = `rpgtools-failures ${location.pathname}`;
  let leaving = false;
  let drawn = false;
  let checks = 0;

  function lose(message = "The connection is lost. All that you saw is saved. Trying again…") {
    if (leaving) return;
    if (!("lost" in page.dataset)) {
      page.dataset.lost = "";
      sessionStorage.setItem(scrolled, scrollY);
      const banner = Object.assign(document.createElement("dialog"), { id: "lost", role: "alertdialog", ariaLabel: "Connection lost" });
      banner.addEventListener("close", () => banner.showModal());
      document.body.append(banner);
      banner.showModal(); // which makes everything else inert
    }
    document.getElementById("lost").textContent = message;
  }

  const NativeSocket = WebSocket;
  window.WebSocket = class extends NativeSocket {
    constructor(...options) {
      super(...options);
      this.addEventListener("open", () => this.addEventListener("close", () => lose()));
    }

    send(message) {
      if (!("lost" in page.dataset)) super.send(message);
    }
  };

  async function check() {
    const kernel = JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}").kernelId;
    const patience = new AbortController();
    setTimeout(() => patience.abort(), 4000);
    try {
      const { status } = await fetch(`/alive/${kernel}`, { cache: "no-store", signal: patience.signal });
      if (leaving) return setTimeout(check, 1000); // a reload would cancel the way out
      if (status === 403) lose("rpgtools was restarted. Scan its new QR code, or open its new address.");
      else if (status === 404 || "lost" in page.dataset || (!drawn && ++checks > 30)) {
        const failed = drawn ? 0 : Number(sessionStorage.getItem(failures)) + 1;
        sessionStorage.setItem(failures, failed % 3);
        if (failed === 3) return lose("This workbook could not start. The details are in rpgtools' terminal.");
        lose("Reconnecting…");
        return location.reload();
      }
    } catch {
      lose();
    }
    setTimeout(check, 1000);
  }

  addEventListener("DOMContentLoaded", () => setTimeout(check, 1000));
  addEventListener("offline", () => ["127.0.0.1", "localhost"].includes(location.hostname) || lose());
  addEventListener("beforeunload", () => {
    leaving = true;
    setTimeout(() => (leaving = false), 10_000);
  });
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  addEventListener("rpgtools-drawn", () => {
    drawn = true;
    sessionStorage.removeItem(failures);
    document.getElementById("opening")?.remove();
    scrollTo(0, Number(sessionStorage.getItem(scrolled)));
    sessionStorage.removeItem(scrolled);
  });
  window.voila_finish = window.voila_heartbeat = () => {}; // Voilà calls these
})();
