// The live picture, the aim and the health.
import { $, ask, askJson, make, poll } from "./common.js";
import { showShapes } from "./drawing.js";
import { showPassages } from "./passages.js";

let camera = null, cameraNames = "";
const cameraPath = (name) => `api/cameras/${encodeURIComponent(name)}`;

function showCameras(names) {
  if (!names.includes(camera)) camera = names[0];
  if (names.join() !== cameraNames) {
    cameraNames = names.join();
    const choice = (name) => make("button", { onclick: () => refresh(name) }, name);
    $("cameras").replaceChildren(...(names.length > 1 ? names.map(choice) : []));
  }
  for (const button of $("cameras").children) button.ariaPressed = button.textContent === camera;
}

function showAim(aim) {
  $("measures").textContent = aim
    ? `Plates are ${aim.width_px.toFixed(0)} px wide, with edges blurred over ` +
      `${aim.blur_px.toFixed(1)} px and grey levels ${aim.darkest.toFixed(0)} to ${aim.lightest.toFixed(0)}.`
    : "No plate seen yet. Drive past, or park where plates are to be read.";
  const items = (aim?.advice ?? []).map((text) => make("li", { className: "bad" }, text));
  if (aim && !items.length) items.push(make("li", { className: "good" }, "aimed well enough"));
  $("advice").replaceChildren(...items);
}

function showHealth(health) {
  const each = (table, describe) => Object.entries(table).map(describe);
  const rows = [
    ...each(health.cameras, ([name, c]) => [name, `${c.state}, ${c.fps} frames a second`, c.fault]),
    ["Broker", health.broker ? "connected" : "none is set", health.fault],
    ["Undelivered", `${health.backlog}`, health.set_aside && `${health.backlog}, and ${health.set_aside} set aside`],
    ["Log", `${health.storage.used_mb} MB`, health.storage.fault],
    ...each(health.lists, ([name, list]) => [`${name} list`, `${list.entries} entries`, list.fault]),
    ["Clock", health.clock_synced ? "synchronised" : "not synchronised"],
    ["Temperature", health.temperature_c && `${health.temperature_c.toFixed(0)} °C`],
    ["Version", `${health.software}, models ${health.models}`],
  ];
  const pair = ([name, value, fault]) => [
    make("dt", {}, name),
    make("dd", { className: fault ? "bad" : "" }, fault || value),
  ];
  $("health").replaceChildren(...rows.filter(([, value]) => value).flatMap(pair));
  $("device").textContent = health.device;
  showVerdict(health.ok, health.ok ? "all well" : "needs attention", health.cameras[camera].fault);
}

function showVerdict(well, text, curtain) {
  Object.assign($("verdict"), { className: `badge ${well ? "good" : "bad"}`, textContent: text });
  Object.assign($("curtain"), { hidden: !curtain, textContent: curtain ?? "" });
}

async function refresh(chosen = camera) {
  camera = chosen;
  const health = await askJson("api/health");
  showCameras(Object.keys(health.cameras));
  showHealth(health);
  const name = camera, state = await askJson(cameraPath(name));
  if (name === camera) {
    showShapes(name, state);
    showAim(state.aim);
  }
  await showPassages(health.seq);
}

async function showPicture() {
  if (!camera) return;
  const before = $("live").src;
  $("live").src = URL.createObjectURL(await (await ask(`${cameraPath(camera)}/live.jpg`)).blob());
  URL.revokeObjectURL(before);
}

poll(1000, refresh, () => showVerdict(false, "no answer", "The box does not answer"));
poll(150, showPicture, () => {}); // the health says why
