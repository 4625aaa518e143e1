// Loads pictures when they are near the window. Each keeps its old self until the new one has come.

import { address } from "./api.js";
import { make } from "./dom.js";
import { current } from "./state.js";

// The server draws one picture at a time, and finishes all that it is asked for. So few are asked
// for at once, lest they hold up an edit or those that are in sight.
const MAX_LOADING = 2;

/** @type {Set<HTMLImageElement>} */
const near = new Set();
/** @type {Set<HTMLImageElement>} */
const loading = new Set();
let paused = false;

const watcher = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    if (!(target instanceof HTMLImageElement)) continue;
    if (isIntersecting) near.add(target);
    else near.delete(target);
  }
  loadNear();
});

export function newPicture(className = "") {
  const image = make("img", className, { alt: "", draggable: false });
  image.onload = image.onerror = () => {
    loading.delete(image);
    loadNear();
  };
  watcher.observe(image);
  return image;
}

/**
 * Says what a picture shows. It is loaded by `loadNear` or `loadNow`.
 * @param {HTMLImageElement} image @param {string} path @param {object} query
 */
export function setPicture(image, path, query) {
  image.dataset.address = address(path, { v: current.version, ...query });
  return image;
}

/** Gives a picture the shape of a piece or a page. @param {HTMLElement} element @param {kit.Size} size */
export function setShape(element, { width, height }) {
  element.style.setProperty("--width", `${width}`);
  element.style.setProperty("--ratio", `${width / height}`);
}

/** Holds back the other pictures while the main one is drawn. @param {boolean} pause */
export function pausePictures(pause) {
  paused = pause;
  loadNear();
}

export function loadNear() {
  for (const image of paused ? [] : near) {
    if (loading.size >= MAX_LOADING) return;
    if (!loading.has(image)) start(image);
  }
}

/** Loads a picture at once, and waits for it. @param {HTMLImageElement} image */
export async function loadNow(image) {
  start(image);
  await image.decode().catch(() => {});
}

/** @param {HTMLImageElement} image */
function start(image) {
  const width = image.clientWidth;
  // No line is drawn thinner than a pixel, which would darken a small picture.
  const density = Math.max(devicePixelRatio, width < 400 ? 2 : 1);
  const wanted = `${image.dataset.address}&width=${Math.round(width * density)}`;
  if (!width || !image.dataset.address || image.getAttribute("src") === wanted) return;
  loading.add(image);
  image.src = wanted;
}

addEventListener("resize", loadNear);
