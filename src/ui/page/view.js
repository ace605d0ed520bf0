// Panning and zooming, and turning pointers and keys into clicks and drags on the picture.

const CLICK_SLACK = 5;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export function arrowStep(event) {
  const arrow = ARROWS[event.key];
  const size = event.shiftKey ? 40 : 8;
  return arrow && { x: arrow[0] * size, y: arrow[1] * size };
}

export class View {
  zoom = 1;
  offset = { x: 0, y: 0 };
  size = { width: 1, height: 1 };
  #pointers = new Map();
  #gesture = null;
  #fitted = true;

  /** `handlers.press` may return `{ move, release }` to take a drag; otherwise the drag pans. */
  constructor(stage, handlers) {
    this.stage = stage;
    this.handlers = handlers;
    stage.addEventListener("pointerdown", (event) => this.#press(event));
    stage.addEventListener("pointermove", (event) => this.#move(event));
    stage.addEventListener("pointerup", (event) => this.#release(event));
    stage.addEventListener("pointercancel", (event) => this.#release(event));
    stage.addEventListener("wheel", (event) => {
      event.preventDefault();
      this.zoomBy(Math.exp(-event.deltaY * (event.deltaMode ? 0.05 : 0.002)), this.#onStage(event));
    }, { passive: false });
    new ResizeObserver(() => this.#fitted && this.fit()).observe(stage);
  }

  get #middle() {
    return { x: this.stage.clientWidth / 2, y: this.stage.clientHeight / 2 };
  }

  toStage({ x, y }) {
    return { x: x * this.zoom + this.offset.x, y: y * this.zoom + this.offset.y };
  }

  toPicture({ x, y }) {
    return { x: (x - this.offset.x) / this.zoom, y: (y - this.offset.y) / this.zoom };
  }

  /** The nearest whole pixel of the picture. */
  onPicture({ x, y }) {
    const within = (value, size) => Math.max(0, Math.min(size - 1, Math.round(value)));
    return { x: within(x, this.size.width), y: within(y, this.size.height) };
  }

  /** Moved by a step on the screen, and by at least one pixel of the picture. */
  nudged(place, step) {
    const pixels = (value) => Math.sign(value) * Math.max(1, Math.abs(value) / this.zoom);
    return this.onPicture({ x: place.x + pixels(step.x), y: place.y + pixels(step.y) });
  }

  fit() {
    const { width, height } = this.size;
    const middle = this.#middle;
    this.zoom = Math.max(1e-3, Math.min((2 * middle.x - 32) / width, (2 * middle.y - 8) / height));
    this.offset = { x: middle.x - ((width - 1) / 2) * this.zoom, y: middle.y - ((height - 1) / 2) * this.zoom };
    this.#fitted = true;
    this.handlers.changed();
  }

  zoomBy(factor, centre = this.#middle) {
    const anchor = this.toPicture(centre);
    this.zoom = Math.max(0.005, Math.min(200, this.zoom * factor));
    const drifted = this.toStage(anchor);
    this.#pan(centre.x - drifted.x, centre.y - drifted.y);
  }

  /** Pans just enough to show a place. */
  reveal(place) {
    const { x, y } = this.toStage(place);
    const overshoot = (value, size) => Math.max(0, Math.min(size, value)) - value;
    this.#pan(overshoot(x, this.stage.clientWidth), overshoot(y, this.stage.clientHeight));
  }

  #pan(x, y) {
    this.offset = { x: this.offset.x + x, y: this.offset.y + y };
    this.#fitted = false;
    this.handlers.changed();
  }

  #onStage(event) {
    const bounds = this.stage.getBoundingClientRect();
    return { x: event.clientX - bounds.left, y: event.clientY - bounds.top };
  }

  #press(event) {
    if (event.button === 2) {
      return;
    }
    const at = this.#onStage(event);
    this.stage.setPointerCapture(event.pointerId);
    this.#pointers.set(event.pointerId, at);
    if (this.#pointers.size > 1 || event.button === 1) {
      this.#gesture?.drag?.cancel?.();
      this.#gesture = { start: at, moved: true };
    } else {
      this.#gesture = { start: at, moved: false, drag: this.handlers.press(event, this.onPicture(this.toPicture(at))) };
    }
  }

  #pinch(before, now, other) {
    const span = (point) => Math.max(1, Math.hypot(point.x - other.x, point.y - other.y));
    this.#pan((now.x - before.x) / 2, (now.y - before.y) / 2);
    this.zoomBy(span(now) / span(before), { x: (now.x + other.x) / 2, y: (now.y + other.y) / 2 });
  }

  #move(event) {
    const before = this.#pointers.get(event.pointerId);
    if (!before) {
      return;
    }
    const now = this.#onStage(event);
    const gesture = this.#gesture;
    gesture.moved ||= Math.hypot(now.x - gesture.start.x, now.y - gesture.start.y) > CLICK_SLACK;
    if (!gesture.moved) {
      return;
    }
    this.#pointers.set(event.pointerId, now);
    const other = [...this.#pointers.values()].find((point) => point !== now);
    if (other) {
      this.#pinch(before, now, other);
    } else if (gesture.drag) {
      gesture.drag.move(this.onPicture(this.toPicture(now)));
    } else {
      this.#pan(now.x - before.x, now.y - before.y);
    }
  }

  #release(event) {
    if (!this.#pointers.delete(event.pointerId)) {
      return;
    }
    const { drag, moved, start } = this.#gesture;
    const exact = this.toPicture(start);
    const place = this.onPicture(exact);
    if (drag && moved && event.type === "pointerup") {
      drag.release?.();
    } else if (drag) {
      drag.cancel?.();
    } else if (!moved && event.type === "pointerup" && Math.hypot(exact.x - place.x, exact.y - place.y) < 1) {
      this.handlers.click(place);
    }
  }
}
