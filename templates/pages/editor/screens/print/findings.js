// Lists the findings. Each leads to the place where it is mended.

import { address, ask } from "../../lib/api.js";
import { openDialog } from "../../lib/dialogs.js";
import { div, fill, make, sentence, span, titled } from "../../lib/dom.js";
import { current, go } from "../../lib/state.js";
import { button, emptyState } from "../../lib/widgets.js";
import { openFile } from "../../parts/file_dialog.js";
import { tallyText } from "../../parts/top_bar.js";

const [MAX_OF_A_KIND, FOLDED] = [5, 3];

const unfolded = new Set();
const heading = make("h2", "", { ariaLive: "polite" }, "Checking…");
const [list, reports] = [make("ol", "scroller", { id: "findings" }), div("section row")];
export const findingsPanel = make(
  "aside",
  "side panel findings",
  { ariaLabel: "Findings" },
  div("panel-heading", heading),
  list,
  reports,
);

/** @param {kit.Checked} checked @param {(face: kit.Face) => unknown} reveal */
export function showFindings(checked, reveal) {
  const { read_only } = current.status;
  heading.textContent = checked.findings.length ? tallyText(checked) : "No findings";
  const kinds = Map.groupBy(checked.findings, ({ severity, code }) => `${severity} ${code}`);
  const items = [...kinds].flatMap(([kind, all]) => {
    const isFolded = all.length > MAX_OF_A_KIND && !unfolded.has(kind);
    const unfold = () => {
      unfolded.add(kind);
      showFindings(checked, reveal);
    };
    const more = button(`Show ${all.length - FOLDED} more like these`, unfold, "down", "quiet");
    const shown = (isFolded ? all.slice(0, FOLDED) : all).map((each) => findingItem(each, reveal));
    return isFolded ? [...shown, make("li", "", null, more)] : shown;
  });
  const fine =
    !items.length &&
    make(
      "li",
      "none",
      null,
      emptyState("check", "Ready to print", "Every text fits, and nothing is missing."),
    );
  fill(list, ...items, fine);
  reports.hidden = read_only;
  fill(
    reports,
    button("Statistics", () => openReport("Statistics", "statistics"), "chart"),
    current.game.has_engine &&
      button("Simulate", () => openReport("Bots play the game", "simulation"), "die"),
  );
}

/** Returns a sentence with what stands between backticks as code. @param {string} text */
const withCode = (text) =>
  sentence(text)
    .split(/`([^`]+)`/)
    .map((part, index) => (index % 2 ? make("code", "", null, part) : part));

/** @param {kit.Reported} finding @param {(face: kit.Face) => unknown} reveal */
function findingItem(finding, reveal) {
  const [{ face }, { read_only }] = [finding, current.status];
  const item = make(
    "li",
    "",
    null,
    div(
      "row spread",
      make("b", "", null, titled(finding.code)),
      span("muted small", `${finding.file}:${finding.line}`),
    ),
    make("p", "", { dir: "auto" }, ...withCode(finding.message)),
    read_only && finding.source ? make("pre", "", { dir: "auto" }, finding.source.trim()) : null,
    finding.hint ? make("p", "muted", null, ...withCode(finding.hint)) : null,
    div(
      "row",
      !read_only && button("Go to it", () => goTo(finding)),
      face && button("Show the piece", () => reveal(face)),
    ),
  );
  item.dataset.severity = finding.severity;
  return item;
}

/** @param {kit.Reported} finding */
async function goTo(finding) {
  const { cell, element, text, in_rules } = await ask("place_of", { finding });
  current.text = text;
  if (text) go({ screen: "translate" });
  else if (cell)
    go({ screen: "data", table: cell.table, cellRow: cell.row, cellColumn: cell.column });
  else if (in_rules) go({ screen: "rules", line: finding.line });
  else if (finding.face && (element || finding.file.includes(":")))
    go({ screen: "design", ...finding.face, element });
  else await openFile(finding);
}

/** Shows a report in a frame that can run nothing. @param {string} title @param {string} name */
function openReport(title, name) {
  const waiting = make("p", "hint", null, "Working on it…");
  const frame = make("iframe", "", {
    title,
    src: address(`/report/${name}`),
    onload: () => waiting.remove(),
  });
  frame.setAttribute("sandbox", "");
  openDialog(title, "wide report", waiting, frame);
}
