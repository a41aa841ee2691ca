// What a pointer and a keyboard can both do on a map. Each gesture ends in one event for the kernel.

const squareOf = (point) => point.map(Math.floor);
const samePoint = (first, second) => first[0] === second[0] && first[1] === second[1];

class BoardGestures extends BoardView {
  constructor(key, send) {
    super(key);
    this.send = (gesture, ...details) => send(key, [gesture, ...details]);
  }

  // Tokens and marks on a square, the topmost first.
  thingsOn([x, y]) {
    return [...this.svg.querySelectorAll("[data-at]")].reverse().filter((thing) => {
      const [left, top, columns, rows] = numbersIn(thing.dataset.at);
      return x >= left && x < left + columns && y >= top && y < top + rows;
    });
  }

  canMove(token) {
    return Boolean(token) && "movable" in token.dataset && this.handles("drop") && !this.pen;
  }

  tap(point, token, door) {
    if (this.pen) return this.tapWithPen(point);
    const square = squareOf(point);
    // A lit square under a large token is somewhere to move to.
    const large = token && !token.dataset.at.endsWith(" 1 1");
    const overHull = large && this.handles("square") && this.cost(square) !== null;
    if (token && this.handles("token") && !overHull) this.send("token", token.dataset.token);
    else if (door && this.handles("door")) this.send("door", Number(door.dataset.door));
    else if (this.holds(square) && this.handles("square")) this.send("square", ...square);
  }

  // A line takes a tap at each end. A box of no size is a tap on one point.
  tapWithPen(point) {
    const started = Boolean(this.stroke);
    if (started) this.extendStroke(point);
    else this.startStroke(point);
    if (started || this.shape === "box") this.finishStroke();
    else this.say("Now its other end");
  }

  startStroke(point) {
    this.stroke = { from: this.snap(point), to: this.snap(point) };
    this.drawMarks();
  }

  extendStroke(point) {
    this.stroke.to = this.snap(point);
    this.drawMarks();
  }

  finishStroke() {
    const { from, to } = this.stroke;
    this.cancel();
    if (this.shape === "box" || !samePoint(from, to)) this.send("line", ...from, ...to);
  }

  pickUp(token, point) {
    this.held = { key: token.dataset.token, from: point, by: [0, 0], slide: [0, 0] };
  }

  carry(point) {
    const { from } = this.held;
    this.held.slide = [point[0] - from[0], point[1] - from[1]];
    this.held.by = [Math.floor(point[0]) - Math.floor(from[0]), Math.floor(point[1]) - Math.floor(from[1])];
    this.drawMarks();
    this.say(this.describe(this.landing()));
  }

  // The token stays where it was let go until the kernel answers.
  putDown() {
    const token = this.token(this.held.key);
    const [fromX, fromY] = numbersIn(token.dataset.at);
    const [x, y] = this.landing();
    if (x === fromX && y === fromY) return this.cancel();
    this.slide([x - fromX, y - fromY]);
    this.held = null;
    this.cancel();
    this.send("drop", token.dataset.token, x, y);
  }

  cancel() {
    if (this.held) this.slide([0, 0]);
    this.held = this.stroke = null;
    this.drawMarks();
    this.say("");
  }

  doorBeside([x, y]) {
    const away = (door) => {
      const [doorX, doorY] = numbersIn(door.dataset.middle);
      return Math.hypot(doorX - x - 0.5, doorY - y - 0.5);
    };
    const doors = [...this.svg.querySelectorAll("[data-door]")].filter((door) => away(door) < 1);
    return doors.sort((first, second) => away(first) - away(second))[0];
  }

  describe([x, y]) {
    const parts = [`Column ${x + 1}, row ${y + 1}`];
    const cost = this.cost([x, y]);
    if (cost) parts.push(cost === 1 ? "1 square" : `${cost} squares`);
    else if (cost === null && this.svg.querySelector("[data-costs]")) parts.push("out of reach");
    for (const thing of this.thingsOn([x, y])) parts.push(thing.querySelector("title").textContent);
    const door = this.doorBeside([x, y]);
    if (door) parts.push(door.querySelector("title").textContent);
    return parts.join(" · ");
  }
}
