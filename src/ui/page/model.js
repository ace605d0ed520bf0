// What the user has placed and drawn, its undo history, and the options that it stands for.

const tidy = (value) => Math.round(value * 10) / 10;
const pair = ({ x, y }) => `${tidy(x)},${tidy(y)}`;

export const corners = ({ from, to }) => `${pair(from)},${pair(to)}`;

export class Model {
  question = "route";
  #content = { route: [], distance: [], shapes: [] };
  #history = [];

  get points() {
    return this.#content[this.question];
  }

  get shapes() {
    return this.#content.shapes;
  }

  get canUndo() {
    return this.#history.length > 0;
  }

  get isComplete() {
    return this.points.length >= (this.question === "route" ? 2 : 1);
  }

  /** Call before each change that should undo as one step. */
  remember() {
    this.#history.push(structuredClone(this.#content));
  }

  undo() {
    this.#content = this.#history.pop() ?? this.#content;
  }

  /** The goal of a route is the likeliest first exit. */
  ask(question) {
    this.question = question;
    const { route, distance } = this.#content;
    if (question === "distance" && distance.length === 0 && route.length > 1) {
      distance.push({ ...route.at(-1) });
    }
  }

  /** After the start and the goal, a new point is a stop before the goal. */
  addPoint({ x, y }) {
    const isStop = this.question === "route" && this.isComplete;
    this.points.splice(this.points.length - Number(isStop), 0, { x, y, label: "" });
  }

  roleOf(index) {
    if (this.question === "distance") {
      return "goal";
    }
    if (index === 0) {
      return "start";
    }
    return index === this.points.length - 1 ? "goal" : "stop";
  }

  nameOf(index) {
    if (this.question === "distance") {
      return `Exit ${index + 1}`;
    }
    return { start: "Start", goal: "Goal", stop: `Stop ${index}` }[this.roleOf(index)];
  }

  options() {
    const names = { start: "from", stop: "via", goal: "to" };
    const places = this.points.map((point, index) => [
      names[this.roleOf(index)],
      point.label ? `${point.label}=${pair(point)}` : pair(point),
    ]);
    return [...places, ...this.shapes.map((shape) => [shape.kind, corners(shape)])];
  }
}
