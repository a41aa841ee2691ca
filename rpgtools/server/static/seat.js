// Carries a seat's page over a websocket, in place of a kernel. It follows dashboard.js in one module.
//
// When the connection is lost the controls lock. A new one is told what was typed, and never a tap.
// A tap that was still queued has the old connection's stamp, so the server refuses it.

const SILENCE = 8000; // milliseconds with no word from the server, which sends one every three seconds
const SILENCE_ON_WAKING = 4000;
const PATIENCE = 30_000; // for an answer, which may be a large picture
const LOST = "The connection is lost. Trying again…";
const [UNREADABLE, NO_SEAT, NOT_IN_PLAY, CROWDED, TOO_OFTEN] = [400, 403, 409, 423, 429];

// What the player sees while the seat is not open.
const curtain = {
  standing: document.getElementById("standing"),
  banner: Object.assign(document.createElement("dialog"), { id: "lost", className: "brief", role: "alertdialog", ariaLabel: "Connection lost" }),

  // With `gone`, what was on the page goes too.
  lower(words, gone) {
    document.documentElement.dataset.lost = "";
    const page = document.querySelector(".rpg.app[aria-busy]");
    this.banner.remove();
    if (gone || !page?.hasChildNodes()) {
      page?.replaceChildren();
      document.title = "rpgtools";
      this.standing.querySelector("p").textContent = words;
      document.body.prepend(this.standing);
      return;
    }
    this.banner.textContent = words;
    this.banner.removeAttribute("open");
    document.body.append(this.banner);
    this.banner.showModal(); // which makes everything else inert
  },

  raise() {
    delete document.documentElement.dataset.lost;
    this.standing.remove();
    this.banner.remove();
  },
};

let turnAnnounced;

function announce() {
  const turn = document.querySelector("[data-your-turn]")?.dataset.yourTurn;
  const name = document.querySelector("h1")?.textContent ?? "Table screen";
  document.title = turn === undefined ? `${name} · rpgtools` : `▶ Your turn · ${name}`;
  if (turn !== undefined && turn !== turnAnnounced && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.([200, 100, 200]);
  turnAnnounced = turn;
}

// What dashboard.js takes for a widget's model.
class SeatConnection {
  socket = null;
  listener = null;
  latest = null; // the latest event, with no values once it is answered
  resumed = false; // whether this socket has been told what is typed, and has answered
  state = {}; // what the server last said is typed, chosen and open
  wanted = new Set(); // the content that has been asked for, and has not come
  heard = Date.now();
  retry = null;
  crowded = false;
  said = "";

  on(_name, listener) {
    this.listener = listener;
  }

  off() {}

  send(message, _callbacks, buffers) {
    if (message.content) this.wanted.add(message.content);
    else this.latest = { view: message.view, number: message.number, values: message.values };
    if (this.resumed) this.post(message, buffers);
  }

  post(message, buffers) {
    const text = JSON.stringify(message);
    const whole = new Blob(buffers ? [text, "\n", ...buffers] : [text]);
    if (whole.size <= document.body.dataset.mostMessage) this.socket.send(buffers ? whole : text);
    else this.socket.send(JSON.stringify({ view: message.view, number: message.number, values: {}, too_large: true }));
  }

  connect() {
    this.drop();
    this.socket = new WebSocket(`ws://${location.host}${location.pathname}/socket`);
    this.socket.binaryType = "arraybuffer";
    this.socket.onopen = () => this.post({ ...this.latest, values: { ...this.state, ...this.latest.values } });
    this.socket.onmessage = ({ data }) => this.receive(data);
    this.socket.onclose = ({ code, reason }) => (code > 4000 ? this.lose(code - 4000, reason) : this.lose());
    this.heard = Date.now();
  }

  drop() {
    clearTimeout(this.retry);
    if (this.socket) {
      this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
    }
    this.socket = null;
    this.resumed = this.crowded = false;
  }

  receive(data) {
    this.heard = Date.now();
    let buffers = [];
    if (typeof data !== "string") {
      const end = new Uint8Array(data).indexOf(10);
      buffers = [data.slice(end + 1)];
      data = new TextDecoder().decode(data.slice(0, end));
    }
    const frame = JSON.parse(data);
    if (frame.content) {
      this.wanted.delete(frame.content);
      this.listener(frame, buffers);
    } else if (frame.html) {
      this.show(frame, buffers);
    }
  }

  show(frame, buffers) {
    this.state = frame.state;
    if (frame.view) this.latest.values = {};
    if (!this.resumed) {
      this.resumed = true;
      this.said = "";
      for (const content of this.wanted) this.post({ content });
      curtain.raise();
    }
    this.listener(frame, buffers);
    announce();
  }

  lose(status = 0, words = LOST) {
    const wasOpen = this.resumed;
    this.drop();
    const gone = status === NO_SEAT || status === NOT_IN_PLAY;
    if (status === NO_SEAT || status === UNREADABLE) {
      this.state = {};
      this.latest.values = {};
      sessionStorage.removeItem(`rpgtools ${location.pathname}`);
    }
    if (words !== this.said) curtain.lower(words, gone);
    this.said = words;
    this.crowded = status === CROWDED;
    let pause = wasOpen ? 0 : 1000;
    if (status === TOO_OFTEN || status === UNREADABLE || gone) pause = 2500;
    if (!this.crowded) this.retry = setTimeout(() => this.knock(), pause);
  }

  // Ask whether the seat is open, since a websocket that is refused cannot tell why.
  async knock() {
    this.drop();
    this.knocking?.abort();
    const attempt = (this.knocking = new AbortController());
    setTimeout(() => attempt.abort(), 4000);
    try {
      const answer = await fetch(`${location.pathname}/standing`, { signal: attempt.signal });
      const text = await answer.text();
      if (attempt !== this.knocking) return;
      if (!answer.ok) this.lose(answer.status, answer.headers.get("Content-Type")?.startsWith("text/plain") ? text : LOST);
      else if (text !== document.body.dataset.version || "closed" in document.body.dataset) location.reload();
      else this.connect();
    } catch {
      if (attempt === this.knocking) this.lose();
    }
  }

  // A phone that has slept holds a socket that looks open, and is not.
  checkPulse(longest) {
    if (this.socket && Date.now() - this.heard > longest) this.lose();
  }

  wake() {
    if (document.hidden) return;
    if (this.socket) this.checkPulse(SILENCE_ON_WAKING);
    else this.knock();
  }
}

const connection = new SeatConnection();
render({ model: connection, el: document.body });
if ("closed" in document.body.dataset) connection.retry = setTimeout(() => connection.knock(), 2500);
else connection.connect();

setInterval(() => connection.checkPulse(connection.wanted.size ? PATIENCE : SILENCE), 1000);
document.addEventListener("visibilitychange", () => connection.wake());
addEventListener("online", () => connection.wake());
addEventListener("pageshow", ({ persisted }) => persisted && connection.wake());
addEventListener("offline", () => connection.socket && connection.lose());
curtain.banner.addEventListener("click", () => connection.crowded && connection.knock());
curtain.banner.addEventListener("close", () => curtain.banner.isConnected && curtain.banner.showModal());

if ("screen" in document.body.dataset) {
  const stayAwake = () => document.hidden || navigator.wakeLock?.request().catch(() => {});
  stayAwake();
  document.addEventListener("visibilitychange", stayAwake);
  addEventListener("dblclick", () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen?.()));
}
