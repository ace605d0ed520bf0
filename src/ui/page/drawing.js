// Shows the model and the program's last answer. Text only ever goes in as text.

const SVG = "http://www.w3.org/2000/svg";
const ARROW_SPACING = 130;

export const byId = (id) => document.getElementById(id);

function shape(name, attributes, text = "") {
  const made = document.createElementNS(SVG, name);
  Object.entries(attributes).forEach(([key, value]) => made.setAttribute(key, value));
  made.textContent = text;
  return made;
}

const element = (name, properties) => Object.assign(document.createElement(name), properties);
const placedAt = ({ x, y }) => `translate(${x} ${y})`;

function correction({ kind, from, to }) {
  if (kind === "scale") {
    return shape("line", { class: kind, x1: from.x, y1: from.y, x2: to.x, y2: to.y });
  }
  return shape("rect", {
    class: kind,
    x: Math.min(from.x, to.x) - 0.5,
    y: Math.min(from.y, to.y) - 0.5,
    width: Math.abs(to.x - from.x) + 1,
    height: Math.abs(to.y - from.y) + 1,
  });
}

function markerParts(role, number, label) {
  const parts = {
    start: [shape("circle", { class: "body", r: 10 }), shape("circle", { class: "inside", r: 3.5 })],
    stop: [shape("circle", { class: "body", r: 11 }), shape("text", { class: "inside", y: 4 }, number)],
    goal: [
      shape("rect", { class: "body", x: -10, y: -10, width: 20, height: 20 }),
      shape("path", { class: "inside", d: "M-6-6h6v12h6v-6h-12z" }),
    ],
  };
  return [shape("circle", { class: "grip", r: 19 }), ...parts[role], shape("text", { class: "name", y: -18 }, label)];
}

/** Markers are kept and changed, not made anew, so that one keeps the focus while it moves. */
function drawMarkers(model, view, answer) {
  const group = byId("markers");
  while (group.children.length > model.points.length) {
    group.lastChild.remove();
  }
  model.points.forEach((point, index) => {
    const marker = group.children[index] ?? group.appendChild(shape("g", { tabindex: 0, role: "button", "data-index": index }));
    const role = model.roleOf(index);
    const number = (answer?.order?.indexOf(index - 1) ?? -1) + 1 || index;
    const look = JSON.stringify([role, number, point.label]);
    marker.setAttribute("transform", placedAt(view.toStage(point)));
    marker.setAttribute("aria-label", `${model.nameOf(index)}, at ${point.x}, ${point.y}. Arrow keys move it; Delete removes it.`);
    if (marker.dataset.look !== look) {
      marker.dataset.look = look;
      marker.setAttribute("class", `marker ${role}`);
      marker.replaceChildren(...markerParts(role, number, point.label));
    }
  });
}

function arrowsAlong(points, view) {
  const arrows = [];
  let owed = ARROW_SPACING / 2;
  for (let i = 1; i < points.length && arrows.length < 200; i++) {
    const [[x0, y0], [x1, y1]] = [points[i - 1], points[i]];
    const length = Math.hypot(x1 - x0, y1 - y0) * view.zoom;
    for (; owed < length && arrows.length < 200; owed += ARROW_SPACING) {
      const at = view.toStage({ x: x0 + ((x1 - x0) * owed) / length, y: y0 + ((y1 - y0) * owed) / length });
      const degrees = (Math.atan2(y1 - y0, x1 - x0) * 180) / Math.PI;
      arrows.push(shape("path", { d: "M9 0L-6 7V-7z", transform: `${placedAt(at)} rotate(${degrees})` }));
    }
    owed -= length;
  }
  return arrows;
}

export function drawStage({ model, view, answer, draft, cursor }) {
  byId("world").setAttribute("transform", `${placedAt(view.offset)} scale(${view.zoom})`);
  byId("stage").classList.toggle("coarse", view.zoom > 4);
  byId("shapes").replaceChildren(...model.shapes.map(correction));
  byId("draft").replaceChildren(...(draft ? [correction(draft)] : []));
  byId("cursor").setAttribute("transform", placedAt(view.toStage(cursor)));
  const flags = model.question === "route" ? arrowsAlong(answer?.points ?? [], view) : [];
  if (answer?.blocked_at) {
    const [x, y] = answer.blocked_at;
    flags.push(shape("circle", { r: 22, transform: placedAt(view.toStage({ x, y })) }));
  }
  byId("flags").replaceChildren(...flags);
  drawMarkers(model, view, answer);
}

export function drawPointList(model) {
  byId("points-title").textContent = model.question === "route" ? "Points" : "Exits";
  byId("stop-options").hidden = model.question !== "route" || model.points.length < 3;
  byId("limit-field").hidden = model.question !== "distance";
  byId("undo").disabled = !model.canUndo;
  byId("points").replaceChildren(...model.points.map((point, index) => {
    const name = model.nameOf(index);
    const row = element("li");
    row.dataset.index = index;
    row.append(
      element("span", { textContent: name }),
      element("input", { value: point.label, placeholder: "label", ariaLabel: `Label of ${name}`, dir: "auto" }),
      element("button", { textContent: "×", ariaLabel: `Remove ${name}` }),
    );
    return row;
  }));
}

function measure(source, name) {
  const unit = ["ft", "m", "px"].find((candidate) => `${name}_${candidate}` in source);
  const value = source[`${name}_${unit}`];
  return `${value.toFixed(unit === "px" ? 0 : 1 + Number(value < 10))} ${unit}`;
}

function duration(seconds) {
  const whole = Math.round(seconds);
  return whole < 60 ? `${whole} s` : `${Math.floor(whole / 60)} min ${whole % 60} s`;
}

function describe(answer) {
  if (!answer?.points?.length) {
    return [answer && answer.status !== "error" ? "No route" : "", ""];
  }
  const details = [
    answer.farthest && "from the farthest point",
    answer.walking_time_s !== undefined && `${duration(answer.walking_time_s)} on foot`,
    !answer.farthest && answer.narrowest && `narrowest ${measure(answer.narrowest, "width")}`,
  ];
  return [measure(answer, "length"), details.filter(Boolean).join(" · ")];
}

export function drawAnswer(answer) {
  const line = answer?.points?.length && !answer.farthest ? `M${answer.points.join("L")}` : "";
  byId("route").setAttribute("d", line);
  byId("route-edge").setAttribute("d", line);
  [byId("headline").textContent, byId("details").textContent] = describe(answer);
  byId("ramp").hidden = !answer?.farthest;
  byId("ramp-end").textContent = answer?.farthest ? measure(answer, "farthest") : "";
  byId("problem").textContent = answer?.message ?? "";
  byId("open-there").hidden = !answer?.suggested_allow;
  byId("notes").replaceChildren(...(answer?.notes ?? []).map((note) => element("li", { textContent: note })));
  byId("command").textContent = answer?.command ? `${answer.command} -o route.png` : "";
  document.querySelectorAll("#downloads button, #copy").forEach((button) => {
    button.disabled = !answer?.command;
  });
  document.querySelectorAll("[data-option]").forEach((field) => {
    field.ariaInvalid = answer?.status === "error" && answer.message.startsWith(`--${field.dataset.option} `);
  });
}

/** Shows a picture in an SVG image, or none. */
export function showImage(image, blob, { width, height }) {
  URL.revokeObjectURL(image.getAttribute("href"));
  image.setAttribute("width", width);
  image.setAttribute("height", height);
  if (blob) {
    image.setAttribute("href", URL.createObjectURL(blob));
  } else {
    image.removeAttribute("href");
  }
}
