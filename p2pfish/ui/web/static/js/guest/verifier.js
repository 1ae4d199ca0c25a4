// @ts-check
// The page that checks a record. A phone fetches it during its first game, since the table may close at the end.

let isAskedFor = false;
/** @type {Blob | null} */
let page = null;

export const fetchedVerifier = () => page;

/** @param {() => void} onFetched */
export function fetchVerifier(onFetched) {
  if (isAskedFor) return;
  isAskedFor = true;
  fetch("/static/built/verifier.html", { priority: "low" })
    .then(async (response) => {
      if (!response.ok) return;
      // As HTML, a browser might open it here, where the table's policy lets none of its scripts run.
      page = new Blob([await response.arrayBuffer()], { type: "application/octet-stream" });
      onFetched();
    })
    .catch(() => {
      isAskedFor = false; // the next state tries again
    });
}
