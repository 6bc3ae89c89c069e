// <body data-state>, which outside programs read.

let viewState = "loading";
let failed = false;

/** @param {string} state */
export function setState(state) {
  viewState = state;
  document.body.dataset.state = failed ? "error" : state;
}

/** While Python cannot start, that outranks whatever the view is doing. @param {boolean} value */
export function setFailed(value) {
  failed = value;
  setState(viewState);
}
