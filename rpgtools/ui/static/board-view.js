// One map on a page: which part of it is in view, and the marks that the browser draws over it.
// Lengths are in squares. Nothing here waits for the kernel.

const CLOSEST_VIEW = 3; // squares across
const SMALLEST_SQUARE = 22; // pixels: below this, a map opens zoomed in on whoever is to act
const ROOMY_SQUARE = 34;
const TINY_SQUARE = 14; // the view shrinks no further than this to take in a target

const clamp = (value, lowest, highest) => Math.min(Math.max(value, lowest), highest);
const numbersIn = (text) => text.split(" ").map(Number);

class BoardView {
  constructor(key) {
    this.memory = `rpgtools-view ${key}`;
    this.box = null; // [x, y, width, height], or null for the whole map
    try {
      this.box = JSON.parse(sessionStorage.getItem(this.memory));
    } catch {} // without storage, the view lasts until a reload
    this.cursor = null; // the keyboard's point
    this.held = null; // a token on the move: { key, by: [columns, rows], slide }
    this.stroke = null; // a line being drawn: { from, to }
  }

  // After each new page, which has put the kernel's own attributes back.
  attach(element) {
    this.element = element;
    this.svg = element.querySelector("svg");
    [this.width, this.height] = numbersIn(element.dataset.size);
    this.whole = numbersIn(element.dataset.frame);
    if (this.pen !== element.dataset.pen) this.stroke = this.held = null;
    this.pen = element.dataset.pen;
    [this.shape, this.snapTo] = this.pen?.split(" ") ?? [];
    if (this.held && !this.token(this.held.key)) this.held = null;
    this.show(this.box);
    this.followTurn();
    this.followTarget();
    this.drawMarks();
  }

  handles(gesture) {
    return this.element.dataset.handles.split(" ").includes(gesture);
  }

  token(key) {
    return this.svg.querySelector(`[data-token="${CSS.escape(key)}"]`);
  }

  holds([x, y]) {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  cost([x, y]) {
    for (const run of this.svg.querySelector("[data-costs]")?.dataset.costs.split(";") ?? []) {
      const [first, row, ...costs] = numbersIn(run);
      if (row === y && x >= first && x < first + costs.length) return costs[x - first];
    }
    return null;
  }

  pointAt(clientX, clientY) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.svg.getScreenCTM().inverse());
    return [x, y];
  }

  // What is on screen. It is wider or taller than the box where their shapes differ.
  visible() {
    const { left, top, right, bottom } = this.svg.getBoundingClientRect();
    const [x, y] = this.pointAt(left, top);
    const [lastX, lastY] = this.pointAt(right, bottom);
    return [x, y, lastX - x, lastY - y];
  }

  show(box) {
    if (box) {
      const [x, y, width, height] = box;
      box = [clamp(x, -width / 2, this.width - width / 2), clamp(y, -height / 2, this.height - height / 2), width, height];
    }
    this.box = box?.every(Number.isFinite) ? box : null;
    const viewBox = (this.box ?? this.whole).join(" ");
    if (this.svg.getAttribute("viewBox") !== viewBox) this.svg.setAttribute("viewBox", viewBox);
    try {
      sessionStorage.setItem(this.memory, JSON.stringify(this.box));
    } catch {} // storage is full: only the restoring of this view is lost
  }

  pan(across, down) {
    const [x, y, width, height] = this.box ?? this.whole;
    this.show([x + across, y + down, width, height]);
  }

  zoom(factor, point) {
    const [x, y, width, height] = this.visible();
    const [aboutX, aboutY] = point ?? [x + width / 2, y + height / 2];
    const furthest = Math.max(this.whole[2] / width, this.whole[3] / height);
    if (factor < 1 && 1 / factor >= furthest) return this.show(null);
    const scale = Math.max(1 / factor, Math.min(CLOSEST_VIEW / Math.min(width, height), 1));
    this.show([aboutX - (aboutX - x) * scale, aboutY - (aboutY - y) * scale, width * scale, height * scale]);
  }

  // Pans no further than it takes to have `room` squares round a point in view.
  reveal([pointX, pointY], room = 1) {
    if (!this.box) return;
    const [x, y, width, height] = this.visible();
    const beyond = (point, start, length) => {
      const margin = Math.min(room, length / 2);
      return point - clamp(point, start + margin, start + length - margin);
    };
    const [across, down] = [beyond(pointX, x, width), beyond(pointY, y, height)];
    if (across || down) this.pan(across, down);
  }

  followTurn() {
    const current = this.svg.querySelector("[data-current]");
    if (!current || current.dataset.token === this.followed) return;
    const pixels = this.svg.getBoundingClientRect();
    if (!pixels.width) return;
    const first = this.followed === undefined;
    this.followed = current.dataset.token;
    const [x, y, columns, rows] = numbersIn(current.dataset.at);
    const middle = [x + columns / 2, y + rows / 2];
    if (this.box && !first) return this.reveal(middle, 3);
    if (this.box || !first || this.svg.getScreenCTM().a >= SMALLEST_SQUARE) return;
    const [width, height] = [pixels.width / ROOMY_SQUARE, pixels.height / ROOMY_SQUARE];
    const start = (centre, length, size) => clamp(centre - length / 2, -1, Math.max(size + 1 - length, -1));
    this.show([start(middle[0], width, this.width), start(middle[1], height, this.height), width, height]);
  }

  // Widens the view to take in a lone new target as well as whoever is to act.
  followTarget() {
    const tokens = [...this.svg.querySelectorAll("[data-current], [data-selected]")];
    const pair = tokens.map((token) => token.dataset.token).join("\n");
    if (pair === this.pair) return;
    this.pair = pair;
    if (!this.box || tokens.length !== 2) return;
    const [first, second] = tokens.map((token) => numbersIn(token.dataset.at));
    const [left, top] = [0, 1].map((axis) => Math.min(first[axis], second[axis]));
    const [right, bottom] = [0, 1].map((axis) => Math.max(first[axis] + first[axis + 2], second[axis] + second[axis + 2]));
    const [x, y, width, height] = this.visible();
    if (left + 0.5 >= x && top + 0.5 >= y && right - 0.5 <= x + width && bottom - 0.5 <= y + height) return;
    const scale = Math.max((right - left + 3) / width, (bottom - top + 3) / height, 1);
    if (this.svg.getScreenCTM().a / scale < TINY_SQUARE) return;
    this.show([(left + right - width * scale) / 2, (top + bottom - height * scale) / 2, width * scale, height * scale]);
  }

  // The nearest point that the pen can draw at, or with no pen, the centre of a square.
  snap([x, y]) {
    const snapped = (value, size) => {
      if (this.snapTo === "corners") return clamp(Math.round(value), 0, size);
      if (this.snapTo === "nothing") return Math.round(value * 1000) / 1000;
      return clamp(Math.floor(value), 0, size - 1) + 0.5;
    };
    return [snapped(x, this.width), snapped(y, this.height)];
  }

  // Where the held token's top left square would land, and its size.
  landing() {
    const [x, y, columns, rows] = numbersIn(this.token(this.held.key).dataset.at);
    const [across, down] = this.held.by;
    return [clamp(x + across, 0, this.width - columns), clamp(y + down, 0, this.height - rows), columns, rows];
  }

  // Draws the held token away from its square, until the next page puts it back.
  slide([across, down]) {
    const token = this.token(this.held.key);
    token.dataset.placed ??= token.getAttribute("transform");
    token.setAttribute("transform", `translate(${across} ${down})${token.dataset.placed}`);
  }

  say(words) {
    this.element.querySelector(".map-status").textContent = words;
  }

  drawMarks() {
    const box = (look, x, y, width, height) => `<rect class="${look}" x="${x}" y="${y}" width="${width}" height="${height}" rx=".08"/>`;
    const dot = (look, [x, y]) => `<circle class="${look}" cx="${x}" cy="${y}" r=".16"/>`;
    const bySquare = !this.pen || this.snapTo === "squares";
    let marks = "";
    if (this.stroke) {
      const [[x1, y1], [x2, y2]] = [this.stroke.from, this.stroke.to];
      const pad = bySquare ? 0.5 : 0;
      if (this.shape === "line") marks += `<path class="map-stroke" d="M${x1} ${y1}L${x2} ${y2}"/>${dot("map-end", [x1, y1])}`;
      else marks += box("map-box", Math.min(x1, x2) - pad, Math.min(y1, y2) - pad, Math.abs(x2 - x1) + 2 * pad, Math.abs(y2 - y1) + 2 * pad);
    }
    if (this.held) {
      this.slide(this.held.slide);
      marks += box("map-box", ...this.landing());
    }
    if (this.cursor) {
      const [x, y] = this.snap(this.cursor);
      marks += bySquare ? box("map-cursor", x - 0.5, y - 0.5, 1, 1) : dot("map-cursor", [x, y]);
    }
    this.svg.querySelector(".map-marking").innerHTML = marks;
  }
}
