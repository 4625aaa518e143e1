// Calls the operations. The page holds no rule of the format: it asks, and shows the answer.

import { confirmed, toast } from "./dialogs.js";
import { current, go, state } from "./state.js";

/** @typedef {keyof kit.Operations} Name */
/** @template {Name} N @typedef {kit.Operations[N][0]} Arguments */
/** @template {Name} N @typedef {kit.Operations[N][1]} Result */
/** @typedef {{gesture?: string, seen?: number, file?: Blob, onResult?: (result: any) => void}} How */

export const author = crypto.randomUUID();

/** An answer that says why not. */
export class Refusal extends Error {
  /** @param {string} message @param {number} status */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/** Returns the address of a picture, a report or a download. @param {string} path @param {object} query */
export function address(path, query = {}) {
  const pairs = Object.entries({ ...query, key: state.key }).filter(([, value]) => value !== "");
  return `${path}?${new URLSearchParams(pairs)}`;
}

/** @param {string} url @param {RequestInit} [options] */
export async function request(url, options) {
  const response = await fetch(url, options);
  if (!response.ok) throw new Refusal(await response.text(), response.status);
  return response;
}

/** @param {Name} name @param {object} given @param {object} intent @param {Blob} [file] */
async function send(name, given, intent, file) {
  const call = JSON.stringify({ arguments: given, intent });
  /** @type {Record<string, string>} */
  const headers = { "X-Kitpress-Key": state.key };
  if (file) headers["X-Kitpress-Call"] = encodeURIComponent(call);
  return (await request(`/call/${name}`, { method: "POST", headers, body: file ?? call })).json();
}

/**
 * Runs an operation that changes none of the open game's files. Throws a `Refusal`.
 * @template {Name} N @param {N} name @param {Arguments<N>} given @param {Blob} [file]
 * @returns {Promise<Result<N>>}
 */
export async function ask(name, given, file) {
  return (await send(name, given, { seen: 0 }, file)).result;
}

/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let waiting = 0;
let agreedGesture = "";

export const isSaving = () => waiting > 0;

/**
 * Makes an edit after the earlier ones, and shows its result. It gives whether it was made.
 * A function as `given` is called when the edit's turn comes, and may give null to skip it.
 * @template {Name} N @param {N} name
 * @param {Arguments<N> | (() => Arguments<N> | null)} given
 * @param {Omit<How, "onResult"> & {onResult?: (result: Result<N>) => void}} how
 * @returns {Promise<boolean>}
 */
export function edit(name, given, how = {}) {
  const seen = how.seen ?? current.seen;
  document.body.dataset.saving = `${++waiting > 0}`;
  const made = queue.then(async () => {
    const values = given instanceof Function ? given() : given;
    try {
      return values === null || (await attempt(name, values, { ...how, seen }));
    } finally {
      document.body.dataset.saving = `${--waiting > 0}`;
      if (values !== null) go();
    }
  });
  queue = made;
  return made;
}

/** @param {Name} name @param {object} given @param {How} how @returns {Promise<boolean>} */
async function attempt(
  name,
  given,
  how,
  agreed = Boolean(how.gesture) && how.gesture === agreedGesture,
) {
  try {
    const intent = { seen: how.seen, author, gesture: how.gesture ?? "", confirmed: agreed };
    const { result, version } = await send(name, given, intent, how.file);
    current.version = version;
    how.onResult?.(result);
    return true;
  } catch (error) {
    if (error instanceof Refusal && error.status === 428) {
      const { question, yes } = JSON.parse(error.message);
      if (await confirmed(question, yes)) {
        agreedGesture = how.gesture ?? "";
        return attempt(name, given, how, true);
      }
    } else report(error);
    current.isExternal ||= !how.gesture || (error instanceof Refusal && error.status !== 400);
    return false;
  }
}

/** @param {unknown} error */
export function report(error) {
  if (error instanceof Refusal) toast(error.message);
  else if (error instanceof TypeError && /fetch|network|load/i.test(error.message)) {
    toast("kitpress has stopped, so that was not done.");
  } else reportError(error);
}

/**
 * Returns a function that saves what is being typed or dragged. While one save is on its way,
 * only the latest value waits. All of them are undone as one step.
 * @template Value
 * @template {Name} N
 * @param {N} name @param {(value: Value) => Arguments<N>} given
 * @param {(result: Result<N>) => void} [onResult]
 * @returns {(value: Value) => void}
 */
export function liveEdit(name, given, onResult) {
  const gesture = crypto.randomUUID();
  /** @type {Value[]} */
  let latest = [];
  return (value) => {
    const isQueued = latest.length > 0;
    latest = [value];
    if (!isQueued) edit(name, () => given(latest.splice(0)[0]), { gesture, onResult });
  };
}
