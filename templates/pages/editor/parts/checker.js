// Checks the game while nothing else is going on.

import { ask, isSaving } from "../lib/api.js";
import { current } from "../lib/state.js";

/**
 * Asks for the check a step at a time. It gives null if the game is changed meanwhile.
 * @param {Record<string, string>} options
 */
export async function checkGame(options) {
  const version = current.version;
  while (version === current.version && !isSaving()) {
    const checked = await ask("check", { options });
    if (checked.is_complete) return checked;
  }
  return null;
}
