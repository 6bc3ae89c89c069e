/** @param {number} time @returns {Promise<void>} */
export const sleep = (time) => new Promise((resolve) => setTimeout(resolve, time));
