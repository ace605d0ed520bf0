// Ties the controls to the model, and the model to the program.
import { byId, drawAnswer, drawPointList, drawStage, showImage } from "./drawing.js";
import { corners, Model } from "./model.js";
import { fetchPicture, fetchState, latestOnly, runJob, sendPicture } from "./server.js";
import { arrowStep, View } from "./view.js";

const TOOL_HINTS = {
  block: "Drag a rectangle over what the route must not cross.",
  allow: "Drag a rectangle over a door or a gap that was read as wall.",
  scale: "Drag along something whose length you know.",
};

const fields = [...document.querySelectorAll("[data-option]")];
const chosen = (name) => document.querySelector(`[name=${name}]:checked`).value;

/** `fixed` holds the options from the command line that no field shows. */
const page = { model: new Model(), answer: null, draft: null, cursor: { x: 0, y: 0 }, fixed: [], file: null, name: "" };

function choose(name, value) {
  document.querySelector(`[name=${name}][value=${value}]`).checked = true;
}

function hint() {
  const { question, points } = page.model;
  const steps = question === "route"
    ? ["Click the start.", "Now click the goal.", "Drag a point to move it. Click to add a stop; right-click one to remove it."]
    : ["Click an exit.", "Click to add more exits; right-click one to remove it."];
  return TOOL_HINTS[chosen("tool")] ?? steps[Math.min(points.length, steps.length - 1)];
}

function options() {
  const given = fields.filter((field) => (field.type === "checkbox" ? field.checked : field.value.trim()));
  return [...page.model.options(), ...page.fixed, ...given.map((field) => [field.dataset.option, field.value.trim() || null])];
}

/** The picture with a tint: what was read, the distances, or what the start can reach. */
async function fetchLayer() {
  const { answer, model } = page;
  const tinted = answer?.farthest || answer?.nearest_reachable;
  const command = byId("show-walls").checked ? "mask" : tinted && model.question;
  const plain = [...options().filter(([name]) => name !== "title"), ["legend", "none"], ["zoom", "1"]];
  const unlabelled = plain.map(([name, value]) => [name, ["from", "to", "via"].includes(name) ? value.split("=").at(-1) : value]);
  return command && answer?.status !== "error" ? (await runJob(command, unlabelled, "png")).blob() : null;
}

const refresh = latestOnly(async (isStale) => {
  try {
    page.answer = page.model.isComplete ? await (await runJob(page.model.question, options(), "json")).json() : null;
    drawAnswer(page.answer);
    drawStage(page);
    if (!isStale()) {
      showImage(byId("layer"), await fetchLayer(), page.view.size);
    }
  } catch (failure) {
    page.answer = { status: "error", message: failure.message };
    drawAnswer(page.answer);
    drawStage(page);
    showImage(byId("layer"), null, page.view.size);
  }
});

function update() {
  byId("hint").textContent = hint();
  byId("key").hidden = !byId("show-walls").checked;
  drawPointList(page.model);
  drawStage(page);
  refresh();
}

function change(edit) {
  page.model.remember();
  edit(page.model);
  update();
}

function undo() {
  page.model.undo();
  update();
}

function setDraft(draft) {
  page.draft = draft;
  byId("known-field").hidden = true;
  drawStage(page);
}

function finishDraft() {
  const { draft } = page;
  if (draft.kind === "scale") {
    byId("known-field").hidden = false;
    byId("known").value = "";
    byId("known").focus();
    byId("hint").textContent = "Type that line's length, and press Enter.";
  } else {
    page.draft = null;
    change((model) => model.shapes.push(draft));
  }
}

function dragPoint(index) {
  let moved = false;
  return {
    move(place) {
      if (!moved) {
        page.model.remember();
      }
      moved = true;
      Object.assign(page.model.points[index] ?? {}, place);
      update();
    },
  };
}

const indexUnder = (event) => event.target.closest("[data-index]")?.dataset.index;
const removePoint = (index) => change((model) => model.points.splice(index, 1));
const addPoint = (place) => change((model) => model.addPoint(place));

page.view = new View(byId("stage"), {
  changed: () => page.view && drawStage(page),
  click: addPoint,
  press(event, from) {
    const kind = chosen("tool");
    if (kind === "points") {
      return indexUnder(event) && dragPoint(indexUnder(event));
    }
    return { move: (to) => setDraft({ kind, from, to }), release: finishDraft, cancel: () => setDraft(null) };
  },
});

function useToolAtCursor() {
  const kind = chosen("tool");
  if (kind === "points") {
    addPoint(page.cursor);
  } else if (page.draft) {
    finishDraft();
  } else {
    setDraft({ kind, from: page.cursor, to: page.cursor });
  }
}

function onStageKey(event) {
  const index = indexUnder(event);
  const step = arrowStep(event);
  const { view } = page;
  const actions = {
    Enter: () => index ?? useToolAtCursor(),
    Delete: () => index && removePoint(index),
    Backspace: () => index && removePoint(index),
    Escape: () => setDraft(null),
    "+": () => view.zoomBy(1.3),
    "-": () => view.zoomBy(1 / 1.3),
    0: () => view.fit(),
  };
  if (step && index) {
    change(({ points }) => Object.assign(points[index], view.nudged(points[index], step)));
  } else if (step) {
    page.cursor = view.nudged(page.cursor, step);
    page.draft &&= { ...page.draft, to: page.cursor };
    view.reveal(page.cursor);
  } else if (actions[event.key] && !event.ctrlKey && !event.metaKey) {
    actions[event.key]();
  } else {
    return;
  }
  event.preventDefault();
}

async function showPicture(state) {
  if (!state.format) {
    return;
  }
  Object.assign(page, { model: new Model(), answer: null, draft: null, name: state.name });
  page.fixed = state.options.filter(([name]) => !fields.some((field) => field.dataset.option === name));
  for (const field of fields) {
    const given = state.options.findLast(([name]) => name === field.dataset.option);
    Object.assign(field, field.type === "checkbox" ? { checked: false } : { value: given?.[1] ?? "" });
  }
  page.view.size = state;
  page.cursor = page.view.onPicture({ x: state.width / 2, y: state.height / 2 });
  const scale = state.metres_per_pixel ? ` · ${state.metres_per_pixel} m a pixel` : "";
  byId("picture-name").textContent = `${state.name} · ${state.width} × ${state.height}${scale}`;
  byId("page-field").hidden = !page.file || !["PDF", "TIFF"].includes(state.format);
  byId("page").value = state.page;
  choose("question", "route");
  choose("tool", "points");
  showImage(byId("layer"), null, state);
  showImage(byId("picture"), await fetchPicture(), state);
  document.body.classList.remove("empty");
  page.view.fit();
  update();
  // Reading starts now, while the user looks for the first point. A failure shows with the route.
  runJob("mask", options(), "json").catch(() => null);
}

async function showingErrors(place, work) {
  byId(place).textContent = "";
  try {
    await work();
  } catch (failure) {
    byId(place).textContent = failure.message;
  }
}

function openFile(file, pageNumber = 1) {
  return file && showingErrors("picture-error", async () => {
    const state = await sendPicture(file, pageNumber);
    page.file = file;
    await showPicture(state);
  });
}

async function download(format) {
  const response = await runJob(page.model.question, options(), format);
  const stem = page.name.split("/").at(-1).replace(/\.[^.]*$/, "");
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await response.blob());
  link.download = `${stem}-${page.model.question}.${format}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

async function copyCommand() {
  await navigator.clipboard.writeText(byId("command").textContent);
  byId("copy").textContent = "Copied";
  setTimeout(() => { byId("copy").textContent = "Copy command line"; }, 1500);
}

function setScale() {
  fields.find((field) => field.dataset.option === "scale").value = `${corners(page.draft)}=${byId("known").value.trim()}`;
  choose("tool", "points");
  setDraft(null);
  update();
}

function openSuggestedPlace() {
  const [x0, y0, x1, y1] = page.answer.suggested_allow.split(",").map(Number);
  change((model) => model.shapes.push({ kind: "allow", from: { x: x0, y: y0 }, to: { x: x1, y: y1 } }));
}

const on = (target, type, handler) => (typeof target === "string" ? byId(target) : target).addEventListener(type, handler);

on("stage", "keydown", onStageKey);
on("stage", "contextmenu", (event) => {
  event.preventDefault();
  if (indexUnder(event)) {
    removePoint(indexUnder(event));
  }
});
on("points", "click", (event) => event.target.matches("button") && removePoint(indexUnder(event)));
on("points", "input", (event) => {
  page.model.points[indexUnder(event)].label = event.target.value.trim();
  refresh();
});
on("clear", "click", () => change((model) => model.points.splice(0)));
on("undo", "click", undo);
on(document, "keydown", (event) => {
  if ((event.ctrlKey || event.metaKey) && event.key === "z" && !event.target.matches("input:not([type])")) {
    undo();
  }
});
on("zoom-in", "click", () => page.view.zoomBy(1.4));
on("zoom-out", "click", () => page.view.zoomBy(1 / 1.4));
on("fit", "click", () => page.view.fit());
on("tools", "change", () => {
  setDraft(null);
  byId("hint").textContent = hint();
});
on("show-walls", "change", update);
on("known", "change", () => page.draft && setScale());
on("open-there", "click", openSuggestedPlace);
fields.forEach((field) => on(field, "change", refresh));
document.querySelectorAll("[name=question]").forEach((radio) => on(radio, "change", () => {
  page.model.ask(chosen("question"));
  page.answer = null;
  update();
}));
on("downloads", "click", ({ target }) => target.dataset.format && showingErrors("picture-error", () => download(target.dataset.format)));
on("copy", "click", () => showingErrors("picture-error", copyCommand));

["open", "open-first"].forEach((id) => on(id, "click", () => byId("file").click()));
on("file", "change", ({ target }) => {
  openFile(target.files[0]);
  target.value = "";
});
on("page", "change", ({ target }) => openFile(page.file, target.value));
on(document, "paste", (event) => openFile(event.clipboardData.files[0]));
on(document, "dragover", (event) => {
  event.preventDefault();
  document.body.classList.add("dropping");
});
on(document, "dragleave", () => document.body.classList.remove("dropping"));
on(document, "drop", (event) => {
  event.preventDefault();
  document.body.classList.remove("dropping");
  openFile(event.dataTransfer.files[0]);
});

showingErrors("picture-error", async () => showPicture(await fetchState()));
