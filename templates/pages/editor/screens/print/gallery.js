// Shows every piece, the sheets or the rulebook, in one language or two.

import { ask } from "../../lib/api.js";
import { div, fill, make, reconcile, span } from "../../lib/dom.js";
import { loadNear, newPicture, setPicture, setShape } from "../../lib/pictures.js";
import { printOptions, state } from "../../lib/state.js";

/** @typedef {{path: string, query: object, size: kit.Size, alt: string}} Picture */
/** @typedef {{key: string, caption: string, pictures: Picture[], look?: string}} Figure */
/** @typedef {{title: string, figures: Figure[]}} Section */
/** A language as it is asked for, and the game in it. @typedef {{lang: string, game: kit.Overview}} Edition */

export const gallery = make("div", "gallery", {
  id: "stage",
  tabIndex: 0,
  role: "group",
  ariaLabel: "Pictures",
});

/** @param {kit.Face} face @param {kit.ComponentInfo[]} components */
export function figureKey({ component, row, side }, components) {
  const isCommon =
    side === "back" && components.some((each) => each.id === component && each.common_back);
  return `${component}:${isCommon ? "back" : row}`;
}

/** @param {Edition[]} editions @param {Record<string, number[]> | null} found */
export function showPieces(editions, found) {
  const { components, bleed } = editions[0].game;
  const sections = components.map((component) => {
    const { id, title, labels, copies, has_back, common_back } = component;
    const size = {
      width: component.size.width + 2 * bleed,
      height: component.size.height + 2 * bleed,
    };
    const pictures = (/** @type {number} */ row, /** @type {string} */ side) =>
      editions.map(({ lang, game }) => ({
        path: "/piece",
        query: {
          ...printOptions(lang),
          component: id,
          row,
          side,
          overlays: state.overlays,
          room: 1,
        },
        size,
        alt: `${labels[row]}, ${side} (${game.language})`,
      }));
    const rows = found ? (found[id] ?? []) : [...copies.keys()].filter((row) => copies[row]);
    const figures = rows.map((row) => ({
      key: `${id}:${row}`,
      caption: copies[row] > 1 ? `${labels[row]} × ${copies[row]}` : labels[row],
      pictures: [
        ...pictures(row, "front"),
        ...(has_back && !common_back ? pictures(row, "back") : []),
      ],
    }));
    if (common_back && rows.length)
      figures.push({ key: `${id}:back`, caption: "Back", pictures: pictures(0, "back") });
    return { title, figures };
  });
  const filled = sections.filter((each) => each.figures.length);
  showSections(
    filled.length || !found ? filled : [{ title: "No piece has those words.", figures: [] }],
  );
}

/** @param {Edition[]} editions @param {string} kind */
export async function showPages(editions, kind) {
  const sizes = await Promise.all(
    editions.map(({ lang }) => ask("page_sizes", { kind, options: printOptions(lang) })),
  );
  const figures = Array.from(
    { length: Math.max(...sizes.map((list) => list.length)) },
    (_, page) => ({
      key: "",
      look: "page",
      caption: `Page ${page + 1}`,
      pictures: editions.flatMap(({ lang, game }, index) => {
        const [size, alt] = [sizes[index][page], `Page ${page + 1} (${game.language})`];
        return size ? [{ path: `/${kind}/${page}`, query: printOptions(lang), size, alt }] : [];
      }),
    }),
  );
  const none =
    kind === "sheets"
      ? "There are no sheets until the errors are mended."
      : "This game has no rules.";
  showSections([
    { title: !figures.length ? none : kind === "sheets" ? "kit.pdf" : "rules.pdf", figures },
  ]);
}

/** @param {Section[]} sections */
function showSections(sections) {
  const newSection = () =>
    make("section", "", null, make("h2", "", { dir: "auto" }), div("figures"));
  const newFigure = () =>
    make(
      "figure",
      "",
      { tabIndex: -1 },
      div("faces"),
      make("figcaption", "", null, span(""), make("b")),
    );
  reconcile(gallery, sections, newSection, (section, { title, figures }) => {
    section.children[0].textContent = title;
    reconcile(section.children[1], figures, newFigure, showFigure);
  });
  loadNear();
}

/** @param {HTMLElement} figure @param {Figure} shown */
function showFigure(figure, { key, caption, pictures, look = "" }) {
  reconcile(figure.children[0], pictures, newPicture, (image, { path, query, size, alt }) => {
    setShape(setPicture(image, path, query), size);
    if (image.alt !== alt) image.alt = alt;
  });
  const words = figure.children[1].children[0];
  if (words.textContent !== caption) words.textContent = caption;
  figure.className = look;
  figure.dataset.key = key;
  figure.style.setProperty("--across", `${Math.max(pictures.length, look ? 2 : 1)}`);
}

/** Marks each piece that has a finding. @param {kit.Reported[]} findings @param {kit.ComponentInfo[]} components */
export function markFigures(findings, components) {
  const byKey = Map.groupBy(findings, ({ face }) => face && figureKey(face, components));
  for (const figure of gallery.querySelectorAll("figure")) {
    const own = byKey.get(figure.dataset.key ?? "");
    if (!own && !figure.dataset.severity) continue;
    fill(figure.children[1].children[1], [...new Set(own?.map((each) => each.code))].join(", "));
    if (own) figure.dataset.severity = own[0].severity;
    else delete figure.dataset.severity;
  }
}
