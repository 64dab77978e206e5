// Catches the keyboard's focus when its control goes, since a browser drops it in silence.

/** @param {(byKey: boolean) => void} land Is told whether a key had put the focus where it was. */
export function catchFocus(land) {
  /** @type {Element | null} */
  let held = null;
  let byKey = false;
  document.addEventListener("focusin", ({ target }) => {
    held = /** @type {Element} */ (target);
    byKey = held.matches(":focus-visible");
  });
  new MutationObserver(() => {
    const adrift = document.activeElement === held || document.activeElement === document.body;
    // An iframe must not take the focus from the page around it.
    if (held && adrift && document.hasFocus() && !held.getClientRects().length) land(byKey);
  }).observe(document.documentElement, {
    subtree: true,
    childList: true,
    attributeFilter: ["hidden", "data-mode"],
  });
}
