// What one tab remembers through a reload. With no storage, it forgets.

/** @param {string} name @returns {unknown} */
export function recall(name) {
  try {
    return JSON.parse(sessionStorage[`durak.${name}`]);
  } catch {
    return null;
  }
}

/** @param {string} name @param {unknown} value null to forget it */
export function remember(name, value) {
  try {
    sessionStorage[`durak.${name}`] = JSON.stringify(value);
  } catch {
    // Nothing that is kept here is worth an error.
  }
}
