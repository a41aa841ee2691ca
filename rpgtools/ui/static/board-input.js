// Turns the mouse, fingers and keys into gestures, for every map on a page.

const DRAG_STARTS = 6; // pixels
const ZOOM_STEP = 1.4;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

function zoomBoard(board, way, point) {
  if (way === "fit") board.show(null);
  else board.zoom(way === "in" ? ZOOM_STEP : 1 / ZOOM_STEP, point);
}

function moveCursor(board, point) {
  board.cursor = board.snap(point);
  board.reveal(board.cursor);
  if (board.held) return board.carry(board.cursor);
  if (board.stroke) board.stroke.to = board.cursor;
  board.drawMarks();
  const [x, y] = board.cursor;
  const bySquare = !board.pen || board.snapTo === "squares";
  board.say(bySquare ? board.describe(squareOf(board.cursor)) : `${x} across, ${y} down`);
}

function firstCursor(board) {
  const current = board.svg.querySelector("[data-current]");
  const [x, y, width, height] = current ? numbersIn(current.dataset.at) : board.visible();
  return board.snap([x + width / 2, y + height / 2].map((middle) => Math.round(middle * 2) / 2));
}

// Whether the key was one of the map's.
function pressOnBoard(board, { key, shiftKey, repeat }) {
  const cursor = board.cursor ? board.snap(board.cursor) : firstCursor(board);
  const square = squareOf(cursor);
  const tokens = [...board.svg.querySelectorAll("[data-token]")];
  const here = board.thingsOn(square).filter((thing) => tokens.includes(thing));
  const token = here.find((one) => one.dataset.token === board.visited) ?? here[0];
  const zooms = { "+": "in", "=": "in", "-": "out", 0: "fit" };
  if (key in ARROWS) {
    const [across, down] = ARROWS[key];
    const step = board.snapTo === "nothing" ? 0.5 : 1;
    const stride = board.visible()[2] / 5;
    if (shiftKey) board.pan(across * stride, down * stride);
    else moveCursor(board, [cursor[0] + across * step, cursor[1] + down * step]);
  } else if (key in zooms) {
    zoomBoard(board, zooms[key], board.cursor);
  } else if (key === "Enter" || key === " ") {
    if (repeat) return true;
    moveCursor(board, cursor);
    if (board.held) board.putDown();
    else if (board.stroke) board.finishStroke();
    else if (key === "Enter") board.tap(cursor, token);
    else if (board.pen) board.startStroke(cursor);
    else if (board.canMove(token)) {
      board.pickUp(token, cursor);
      board.carry(cursor);
    }
  } else if ((key === "]" || key === "[") && tokens.length) {
    const place = tokens.findIndex((one) => one.dataset.token === board.visited);
    const next = key === "]" ? tokens[(place + 1) % tokens.length] : tokens.at(Math.max(place, 0) - 1);
    board.visited = next.dataset.token;
    moveCursor(board, numbersIn(next.dataset.at));
  } else if (key.toLowerCase() === "o" && board.handles("door") && board.doorBeside(square)) {
    if (!repeat) board.send("door", Number(board.doorBeside(square).dataset.door));
  } else if (key === "Escape" && (board.held || board.stroke)) {
    board.cancel();
  } else return false;
  return true;
}

function pinch(board, before, after) {
  const middle = ([first, second]) => [(first[0] + second[0]) / 2, (first[1] + second[1]) / 2];
  const spread = ([first, second]) => Math.hypot(first[0] - second[0], first[1] - second[1]) || 1;
  const anchor = board.pointAt(...middle(before));
  board.zoom(spread(after) / spread(before), anchor);
  const [x, y] = board.pointAt(...middle(after));
  board.pan(anchor[0] - x, anchor[1] - y);
}

// `send` takes a map's key and a gesture. Call what this returns after each new page.
function watchBoards(root, guard, send, signal) {
  const boards = new Map();
  const pointers = new Map(); // where each one that is down now is, in pixels
  let press = null;

  const boardAt = (target, part = ".map-view") => boards.get(target.closest?.(part)?.closest("[data-map]").dataset.map);

  root.addEventListener("pointerdown", (event) => {
    const board = boardAt(event.target);
    if (!board) return;
    if (event.isPrimary) pointers.clear();
    pointers.set(event.pointerId, [event.clientX, event.clientY]);
    event.target.closest(".map-view").setPointerCapture(event.pointerId);
    if (pointers.size > 1 && press) {
      press.doing = "pinch";
      return board.cancel();
    }
    board.cursor = null;
    press = {
      board,
      view: board.svg.getBoundingClientRect(), // measuring it at the drop would hold the move up
      pixel: [event.clientX, event.clientY],
      point: board.pointAt(event.clientX, event.clientY),
      token: event.target.closest("[data-token]"),
      door: event.target.closest("[data-door]"),
      doing: event.button ? "pan" : "tap",
    };
  });

  function startDrag({ board, point, token }) {
    if (board.pen) {
      board.startStroke(point);
      return "draw";
    }
    if (!board.canMove(token)) return "pan";
    board.pickUp(token, point);
    return "carry";
  }

  root.addEventListener("pointermove", (event) => {
    const pixel = [event.clientX, event.clientY];
    if (!press || !pointers.has(event.pointerId)) {
      const hovered = boardAt(event.target);
      if (hovered?.stroke) hovered.extendStroke(hovered.pointAt(...pixel));
      return;
    }
    const { board } = press;
    const before = [...pointers.values()];
    pointers.set(event.pointerId, pixel);
    const moved = Math.hypot(pixel[0] - press.pixel[0], pixel[1] - press.pixel[1]);
    if (press.doing === "tap" && moved > DRAG_STARTS) press.doing = startDrag(press);
    const point = board.pointAt(...pixel);
    if (press.doing === "pinch" && pointers.size > 1) pinch(board, before, [...pointers.values()]);
    else if (press.doing === "pan") board.pan(press.point[0] - point[0], press.point[1] - point[1]);
    else if (press.doing === "draw" && board.stroke) board.extendStroke(point);
    else if (press.doing === "carry" && board.held) board.carry(point);
  });

  function lift(event) {
    if (!pointers.delete(event.pointerId) || pointers.size || !press) return;
    const { board, view, doing, point, token, door } = press;
    press = null;
    if (doing === "tap" && !board.pen) guard.admitPoint(event);
    const inView = event.clientX >= view.left && event.clientX <= view.right && event.clientY >= view.top && event.clientY <= view.bottom;
    if (event.type === "pointercancel" || (doing === "carry" && !inView)) board.cancel();
    else if (doing === "tap") board.tap(point, token, door);
    else if (doing === "draw" && board.stroke) board.finishStroke();
    else if (doing === "carry" && board.held) board.putDown();
  }
  root.addEventListener("pointerup", lift);
  root.addEventListener("pointercancel", lift);

  root.addEventListener("contextmenu", (event) => {
    if (boardAt(event.target)) event.preventDefault(); // the right button pans, and a long press is a slow drag
  });

  // The wheel scrolls the page past a map until the map has been clicked. A trackpad's pinch comes with Ctrl.
  root.addEventListener("wheel", (event) => {
    const board = boardAt(event.target);
    if (!board || !(event.ctrlKey || board.element.contains(document.activeElement))) return;
    event.preventDefault();
    const pixels = event.deltaMode ? event.deltaY * 30 : event.deltaY;
    const turn = clamp(pixels * (event.ctrlKey ? 0.01 : 0.002), -0.35, 0.35);
    board.zoom(Math.exp(-turn), board.pointAt(event.clientX, event.clientY));
  }, { passive: false });

  root.addEventListener("click", ({ target }) => {
    const board = boardAt(target, "[data-zoom]");
    if (board) zoomBoard(board, target.closest("[data-zoom]").dataset.zoom);
  });

  root.addEventListener("keydown", (event) => {
    const board = boardAt(event.target);
    if (!board || event.ctrlKey || event.metaKey || event.altKey || !pressOnBoard(board, event)) return;
    event.preventDefault();
    event.stopPropagation();
  });

  addEventListener("beforeprint", () => boards.forEach((board) => board.svg.setAttribute("viewBox", board.whole.join(" "))), { signal });
  addEventListener("afterprint", () => boards.forEach((board) => board.show(board.box)), { signal });

  return function refresh() {
    for (const element of root.querySelectorAll("[data-map]")) {
      const key = element.dataset.map;
      if (!boards.has(key)) boards.set(key, new BoardGestures(key, send));
      boards.get(key).attach(element);
    }
  };
}
