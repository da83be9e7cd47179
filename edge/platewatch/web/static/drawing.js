// Drawing a camera's zone, masks, trigger zone and line over its picture.
import { $, askJson } from "./common.js";

const HINTS = {
  zone: "Tap the corners of the area to watch. Plates outside it are ignored.",
  masks: "Tap the corners of an area to ignore. Remove takes away every mask.",
  trigger_zone: "Tap the corners of where a car waits for the barrier.",
  line: "Tap the two ends of the line that a car crosses when it goes through.",
};
const svg = $("shapes");
let camera, shapes = {}, editing = null, points = [];

export function showShapes(name, state) {
  if (name !== camera) edit(null);
  [camera, shapes] = [name, state.shapes];
  $("revert").hidden = !state.drawn;
  render();
}

function add(tag, kind, attributes) {
  const element = svg.appendChild(document.createElementNS(svg.namespaceURI, tag));
  for (const entry of Object.entries({ class: kind, ...attributes })) element.setAttribute(...entry);
}

function render() {
  const { width, height } = svg.getBoundingClientRect();
  const placed = (corners) => corners.map(([x, y]) => [x * width, y * height]);
  const outline = (kind, corners) => corners && add("polygon", kind, { points: placed(corners) });
  svg.replaceChildren();
  for (const [kind, shape] of Object.entries(shapes)) {
    if (kind === "masks") shape.forEach((mask) => outline(kind, mask));
    else if (kind !== editing || !points.length) outline(kind, shape);
  }
  if (!editing) return;
  outline(editing, points);
  for (const [cx, cy] of placed(points)) add("circle", editing, { cx, cy, r: 6 });
  $("save").disabled = points.length < (editing === "line" ? 2 : 3);
  $("undo").disabled = !points.length;
}

function edit(kind) {
  [editing, points] = [kind, []];
  $("tools").hidden = Boolean(kind);
  $("editing").hidden = !kind;
  $("hint").textContent = HINTS[kind] ?? "";
  $("drawing-error").textContent = "";
  svg.classList.toggle("editing", Boolean(kind));
  render();
}

async function save(wanted) {
  const request = { method: "PUT", headers: { "Content-Type": "application/json" } };
  const path = `api/cameras/${encodeURIComponent(camera)}/shapes`;
  try {
    showShapes(camera, await askJson(path, { ...request, body: JSON.stringify(wanted) }));
    edit(null);
  } catch (error) {
    $("drawing-error").textContent = error.message;
  }
}

svg.onclick = (event) => {
  if (!editing) return;
  const { left, top, width, height } = svg.getBoundingClientRect();
  // A finger cannot hit the very edge.
  const snapped = (share) => (share < 0.03 ? 0 : share > 0.97 ? 1 : Number(share.toFixed(3)));
  points.push([(event.clientX - left) / width, (event.clientY - top) / height].map(snapped));
  if (editing === "line") points = points.slice(-2);
  render();
};
for (const button of document.querySelectorAll("[data-shape]")) {
  button.onclick = () => edit(button.dataset.shape);
}
$("save").onclick = () =>
  save({ ...shapes, [editing]: editing === "masks" ? [...shapes.masks, points] : points });
$("remove").onclick = () => save({ ...shapes, [editing]: editing === "masks" ? [] : null });
$("revert").onclick = () => confirm("Forget what was drawn here?") && save({});
$("cancel").onclick = () => edit(null);
$("undo").onclick = () => {
  points.pop();
  render();
};
new ResizeObserver(render).observe(svg);
