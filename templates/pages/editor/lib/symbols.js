// The line drawings on the page's own buttons, on a grid of 24.

import { svg } from "./dom.js";

/** @type {Record<string, string>} */
const PATHS = {
  logo: "M9 4h9a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H9a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM4 7v10M13.5 8.5l2.5 3.5-2.5 3.5L11 12z",
  design: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  data: "M4 5h16v14H4zM4 10h16M4 14.5h16M10 5v14",
  rules: "M12 6C10 4.5 7 4.5 4 5v13c3-.5 6-.5 8 1 2-1.5 5-1.5 8-1V5c-3-.5-6-.5-8 1v13",
  translate: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM3 12h18M12 3c-5 5-5 13 0 18M12 3c5 5 5 13 0 18",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  undo: "M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4",
  redo: "M16 5l4 4-4 4M20 9H10a5 5 0 0 0 0 10h4",
  download: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
  upload: "M12 16V5M7.5 9L12 4.5 16.5 9M5 20h14",
  check: "M5 12.5l4.5 4.5L19 7.5",
  warning: "M12 4l9 16H3zM12 10v4.5M12 17.2v.1",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  close: "M6 6l12 12M18 6L6 18",
  previous: "M14.5 6l-6 6 6 6",
  next: "M9.5 6l6 6-6 6",
  folder: "M3 6h6l2 2.5h10V19H3z",
  up: "M12 19V5M6 11l6-6 6 6",
  down: "M12 5v14M6 13l6 6 6-6",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  reset: "M5 5v5h5M5.5 10A7 7 0 1 1 5 14",
  chart: "M5 20V11M12 20V4M19 20v-6",
  die: "M6 4h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM8.5 8.5v.1M15.5 15.5v.1M12 12v.1",
  text: "M5 7V5h14v2M12 5v14M9 19h6",
  image: "M4 5h16v14H4zM4 16l5-5 4 4 2-2 5 5M15.5 9v.1",
  icon: "M12 3.5l2.6 5.6 6 .7-4.4 4.2 1.2 6-5.4-3-5.4 3 1.2-6L3.4 9.8l6-.7z",
  rect: "M4 6h16v12H4z",
  ellipse: "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16z",
  polygon: "M12 3l8 4.5v9L12 21l-8-4.5v-9z",
  line: "M5 19L19 5",
  path: "M4 18C8 2 14 24 20 6",
  qr: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2M20 14v6h-5",
  group: "M4 8V4h4M16 4h4v4M20 16v4h-4M8 20H4v-4M9 9h6v6H9z",
};

/** Returns the drawing of this name, or a group's if there is none. @param {string} name */
export function symbol(name) {
  const path = svg("path", { d: PATHS[name] ?? PATHS.group });
  return svg("svg", { class: "symbol", viewBox: "0 0 24 24", "aria-hidden": "true" }, path);
}
