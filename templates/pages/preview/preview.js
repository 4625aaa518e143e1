// Content reaches this page through textContent and <img> alone, so it is never run.

const $ = (id) => document.getElementById(id);
const form = $("controls"), controls = form.elements, stage = $("stage");
const POLL_MS = 100, MOST_LOADING = 3;

let version = 0, newest = 0, offline = false;

function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter(Boolean));
  return element;
}

function options(lang = controls.lang.value) {
  const { paper, ink, layout } = controls;
  return new URLSearchParams({ lang, paper: paper.value, ink: ink.value, layout: layout.value });
}

async function ask(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(await response.text());
  return response;
}

function warn(text) {
  $("alert").textContent = text;
  $("alert").hidden = !text;
}

// Elements are kept and changed in place, so that the scroll position and the focus stay.
function reconcile(parent, items, create, update) {
  items.forEach((item, index) => update(parent.children[index] ?? parent.appendChild(create()), item));
  while (parent.children.length > items.length) parent.lastChild.remove();
}

// Only pictures near the window are fetched. Each keeps its old self until the new one has come.
const near = new Set(), loading = new Set();
const watcher = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    if (isIntersecting) near.add(target); else near.delete(target);
  }
  fetchNear();
}, { root: stage, rootMargin: "200px" });

// The server draws one picture at a time, and finishes all that it is asked for. So few are asked
// for at once, lest those scrolled past hold up the rest, and those in sight go first.
function fetchNear() {
  const view = stage.getBoundingClientRect();
  const inSight = [...near].filter((image) => {
    const { top, bottom } = image.getBoundingClientRect();
    return top < view.bottom && bottom > view.top;
  });
  inSight.forEach(fetchImage);
  if (!loading.size) near.forEach(fetchImage);
}

function fetchImage(image) {
  if (loading.size >= MOST_LOADING) return;
  const { width } = image.getBoundingClientRect();
  // No line is drawn thinner than a pixel, which would darken a small picture.
  const density = Math.max(devicePixelRatio, width < 800 ? 2 : 1);
  const address = `${image.dataset.address}&width=${Math.round(width * density)}`;
  if (!width || image.getAttribute("src") === address) return;
  loading.add(image);
  image.src = address;
}

function fetched({ target }) {
  loading.delete(target);
  fetchNear();
}

function newImage() {
  const image = make("img", { decoding: "async", onload: fetched, onerror: fetched });
  watcher.observe(image);
  return image;
}

function showImage(image, { address, size: [width, height], alt }) {
  if (image.dataset.size !== `${width} ${height}`) {
    image.dataset.size = `${width} ${height}`;
    image.style.setProperty("--width", width);
    image.style.setProperty("--ratio", width / height);
  }
  image.dataset.address = address;
  if (image.alt !== alt) image.alt = alt;
}

function newFigure() {
  return make("figure", { tabIndex: -1 }, make("div", { className: "faces" }), make("figcaption", { dir: "auto" }));
}

function showFigure(figure, { key = "", caption, images, findings = [], words = "", kind = "" }) {
  reconcile(figure.firstChild, images, newImage, showImage);
  const codes = [...new Set(findings.map((finding) => finding.code))].join(", ");
  if (figure.lastChild.textContent !== caption + codes) {
    figure.lastChild.replaceChildren(caption, make("b", { textContent: codes }));
  }
  figure.className = kind;
  figure.style.setProperty("--across", Math.max(images.length, kind === "page" ? 2 : 1));
  figure.dataset.key = key;
  figure.words = `${caption} ${words}`;
  if (codes) figure.dataset.severity = findings[0].severity; else delete figure.dataset.severity;
}

function showSections(sections) {
  const create = () => make("section", {}, make("h2", { dir: "auto" }), make("div", { className: "grid" }));
  reconcile(stage, sections, create, (section, { title, figures }) => {
    section.firstChild.textContent = title;
    reconcile(section.lastChild, figures, newFigure, showFigure);
  });
}

function pieceSections(views, findings) {
  const overlays = ["trim", "bleed", "safe"].filter((name) => controls[name].checked).join(",");
  const { components, bleed } = views[0].outline;
  const byPiece = Map.groupBy(findings, (finding) => finding._piece);
  return components.map(({ title, size, pieces, commonBack }, c) => {
    const images = (p, side) => views.map((view) => ({
      address: `face/${c}/${p}/${side}?${view.query}&overlays=${overlays}&v=${view.shownVersion}`,
      size: size.map((length) => length + 2 * bleed),
      alt: `${pieces[p].id}, ${side} (${view.outline.language})`,
    }));
    const figures = pieces.map((piece, p) => ({
      key: piece.key,
      caption: piece.count > 1 ? `${piece.id} × ${piece.count}` : piece.id,
      images: [...images(p, "front"), ...(piece.back && !commonBack ? images(p, "back") : [])],
      findings: byPiece.get(piece.key),
      words: views.map((view) => view.outline.components[c]?.pieces[p]?.words).join(" "),
    }));
    if (commonBack && pieces[0].back) figures.push({ caption: "Back", images: images(0, "back") });
    return { title, figures };
  });
}

async function pageSections(views, kind) {
  const sizes = await Promise.all(views.map(async (view) => (await ask(`${kind}?${view.query}`)).json()));
  const figures = Array.from({ length: Math.max(...sizes.map((list) => list.length)) }, (_, index) => ({
    kind: "page",
    caption: `Page ${index + 1}`,
    images: views.flatMap((view, v) => sizes[v][index] ? [{
      address: `${kind}/${index}?${view.query}&v=${view.shownVersion}`,
      size: sizes[v][index],
      alt: `Page ${index + 1} (${view.outline.language})`,
    }] : []),
  }));
  const title = kind === "sheets" ? "kit.pdf" : figures.length ? "rules.pdf" : "This game has no rules";
  return [{ title, figures }];
}

async function reveal(key) {
  controls.show.value = "pieces";
  controls.search.value = "";
  await refresh();
  const figure = [...stage.querySelectorAll("figure")].find((each) => each.dataset.key === key);
  figure?.scrollIntoView({ block: "center" });
  figure?.focus({ preventScroll: true });
}

function showFindings(findings, total) {
  const errors = findings.filter((finding) => finding.severity === "error").length;
  const counted = (number, noun) => number ? [`${number} ${noun}${number > 1 ? "s" : ""}`] : [];
  const tally = [...counted(errors, "error"), ...counted(findings.length - errors, "warning")].join(", ");
  $("tally").textContent = (tally || "No findings") + (total > findings.length ? ", and more" : "");
  $("findings").replaceChildren(...findings.map((finding) => {
    const item = make("li", {},
      make("b", { textContent: `${finding.severity}[${finding.code}]` }),
      ` ${finding.file}:${finding.line}`,
      make("p", { textContent: finding.message }),
      finding.source && make("pre", { textContent: finding.source.trim(), dir: "auto" }),
      finding.hint && make("p", { className: "hint", textContent: finding.hint }),
      finding._piece && make("button", { textContent: "Show the piece", onclick: () => reveal(finding._piece) }));
    item.dataset.severity = finding.severity;
    return item;
  }));
}

function showLanguages(languages) {
  const tags = [...languages, "pseudo"];
  const choices = {
    lang: tags.map((tag, index) => [tag, index ? tag : ""]),
    beside: [["nothing", ""], ...tags.map((tag) => [tag, tag])],
  };
  for (const [name, pairs] of Object.entries(choices)) {
    const chosen = controls[name].value;
    reconcile(controls[name], pairs, () => make("option"), (option, [text, value]) => {
      if (option.text !== text) Object.assign(option, { text, value });
    });
    controls[name].value = pairs.some(([, value]) => value === chosen) ? chosen : "";
  }
}

function defineVisions(visions) {
  const svg = (tag) => document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, rows] of Object.entries(visions)) {
    if ($(name)) continue;
    const filter = Object.assign($("filters").appendChild(svg("filter")), { id: name });
    const values = `${rows.map((row) => `${row.join(" ")} 0 0`).join(" ")} 0 0 0 1 0`;
    filter.appendChild(svg("feColorMatrix")).setAttribute("values", values);
  }
}

// What needs no new drawing: zoom, vision and search.
function restyle() {
  const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const sought = controls.show.value === "pieces" ? plain(controls.search.value).split(/\s+/).filter(Boolean) : [];
  stage.style.setProperty("--zoom", 2 ** controls.zoom.valueAsNumber);
  stage.style.setProperty("--vision", controls.vision.value ? `url(#${controls.vision.value})` : "none");
  for (const section of stage.children) {
    const figures = [...section.lastChild.children];
    for (const figure of figures) figure.hidden = !sought.every((word) => plain(figure.words).includes(word));
    section.hidden = sought.length > 0 && figures.every((figure) => figure.hidden);
  }
  fetchNear();
}

async function refresh() {
  const turn = ++newest, show = controls.show.value;
  stage.ariaBusy = "true";
  try {
    const queries = [options(), ...(controls.beside.value ? [options(controls.beside.value)] : [])];
    const views = await Promise.all(queries.map(async (query) => ({ query, ...await (await ask(`view?${query}`)).json() })));
    const distinct = new Map(views.flatMap((view) => view.findings).map((each) => [JSON.stringify(each), each]));
    const findings = [...distinct.values()], drawn = views.filter((view) => view.outline);
    const sections = !drawn.length ? [] : show === "pieces" ? pieceSections(drawn, findings) : await pageSections(drawn, show);
    if (turn !== newest) return;
    version = Math.min(...views.map((view) => view.version));
    if (drawn.length) document.title = $("title").textContent = drawn[0].outline.title;
    defineVisions(views[0].visions);
    showLanguages(views[0].languages);
    showFindings(findings, Math.max(...views.map((view) => view.findingCount)));
    showSections(sections);
    restyle();
    const stale = views.some((view) => view.stale);
    const error = findings.find((each) => each.severity === "error" && each.code !== "text-overflow");
    const kept = stale ? "\nThe pictures are those of the last good save." : "";
    warn(error ? `${error.file}:${error.line}: ${error.message}${kept}` : "");
  } catch (error) {
    if (turn === newest) warn(error.message);
  } finally {
    if (turn === newest) stage.ariaBusy = "false";
  }
}

async function download() {
  const button = $("download");
  button.ariaBusy = "true";
  try {
    const response = await ask(`kit.pdf?${options()}`);
    const name = decodeURIComponent(response.headers.get("Content-Disposition").split("''")[1]);
    make("a", { href: URL.createObjectURL(await response.blob()), download: name }).click();
  } catch (error) {
    warn(error.message);
  }
  button.ariaBusy = "false";
}

async function poll() {
  try {
    const saved = await (await ask("version")).json();
    if (saved !== version || offline) {
      [version, offline] = [saved, false];
      await refresh();
    }
  } catch {
    offline = true;
    warn("The preview has stopped. Run kitpress preview again to go on.");
  }
  setTimeout(poll, offline ? 10 * POLL_MS : POLL_MS);
}

form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("input", ({ target }) => ["zoom", "vision", "search"].includes(target.name) ? restyle() : refresh());
window.addEventListener("resize", fetchNear);
$("download").addEventListener("click", download);
document.addEventListener("keydown", (event) => {
  if (event.target === controls.search || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === "/") controls.search.focus();
  else if (["+", "=", "-"].includes(event.key)) controls.zoom.stepUp(event.key === "-" ? -1 : 1);
  else return;
  event.preventDefault();
  restyle();
});
poll();
