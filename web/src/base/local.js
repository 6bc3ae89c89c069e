// Small versioned objects in localStorage.

const FORMAT = 1;

/** @param {string | null} text @returns {Record<string, unknown> | null} */
function parse(text) {
  try {
    const data = JSON.parse(text ?? "");
    return data.format === FORMAT ? data : null;
  } catch {
    return null;
  }
}

/** @param {string} name */
export function readLocal(name) {
  try {
    return parse(localStorage.getItem(`durak.${name}`));
  } catch {
    return null;
  }
}

/** Returns whether it worked. @param {string} name @param {object} data */
export function writeLocal(name, data) {
  const key = `durak.${name}`;
  try {
    const old = localStorage.getItem(key);
    if (old !== null && !parse(old)) return false; // it may be a later release's
    localStorage.setItem(key, JSON.stringify({ ...data, format: FORMAT }));
    return true;
  } catch {
    return false;
  }
}
