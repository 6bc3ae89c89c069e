/** Some hosts answer for a missing file with the page itself. @param {Response} response */
export const isMissing = (response) =>
  !response.ok || Boolean(response.headers.get("content-type")?.includes("html"));
