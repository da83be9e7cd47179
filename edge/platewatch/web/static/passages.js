// The list of passages, and searching it.
import { $, askJson, make } from "./common.js";

const PAGE = 20;
const form = $("search"), list = $("passages");
let latestSeq = null, searches = 0;

function picture(passage, kind, alt) {
  const src = `api/passages/${passage.seq}/${kind}.jpg`;
  return make("img", { src, alt, loading: "lazy", onerror: (event) => event.target.remove() });
}

function row(passage) {
  const { plate, match, candidates: [guess] } = passage;
  const unread = `${passage.reason ?? "in doubt"}${guess ? `; perhaps ${guess.plate}` : ""}`;
  const sureness = `${Math.floor(passage.confidence * 1000) / 10}% sure`;
  const facts = [new Date(passage.time).toLocaleString(), passage.camera, passage.direction];
  const listed = match && [
    `${match.list} list`,
    match.kind === "exact" ? "" : `only looks like ${match.plate}`,
    match.name,
    passage.opened_at && "opened",
  ];
  const admitted = match?.list === "allow" && match.kind === "exact";
  const line = (className, parts) => make("p", { className }, parts.filter(Boolean).join(" · "));
  const text = make("div", {},
    make("strong", { className: plate ? "" : "bad" }, plate ?? (passage.erased ? "erased" : "unread")),
    !passage.erased && make("span", { className: "muted" }, plate ? sureness : unread),
    line("muted", facts),
    listed && line(admitted ? "good" : "bad", listed));
  const summary = make("summary", {}, picture(passage, "plate", "The plate"), text);
  const item = make("li", {}, make("details", {}, summary, picture(passage, "overview", "The scene")));
  item.dataset.seq = passage.seq;
  return item;
}

async function find(more = {}) {
  const { plate, day } = Object.fromEntries(new FormData(form));
  return askJson(`api/passages?${new URLSearchParams({ plate, since: day, until: day, ...more })}`);
}

/** With `keep`, only new rows are added, so that an opened one stays open. */
async function show(keep) {
  const mine = ++searches, found = await find();
  if (mine !== searches) return;
  const top = keep ? Number(list.firstChild?.dataset.seq ?? 0) : 0;
  const fresh = found.filter((passage) => passage.seq > top);
  if (fresh.length === found.length) {
    list.replaceChildren();
    $("older").hidden = found.length < PAGE;
  }
  list.prepend(...fresh.map(row));
  while (fresh.length && list.children.length > 2 * PAGE && !list.querySelector("[open]")) {
    list.lastChild.remove();
    $("older").hidden = false;
  }
  $("search-note").textContent = list.firstChild ? "" : "None found.";
}

const complain = (error) => ($("search-note").textContent = error.message);

export async function showPassages(seq) {
  if (seq !== latestSeq) await show(true).then(() => (latestSeq = seq), complain);
}

form.oninput = () => {
  list.replaceChildren();
  show(false).catch(complain);
};
form.onsubmit = (event) => event.preventDefault();
$("older").onclick = () =>
  find({ before_seq: list.lastChild.dataset.seq }).then((found) => {
    list.append(...found.map(row));
    $("older").hidden = found.length < PAGE;
  }, complain);
