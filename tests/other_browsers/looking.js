// What a test may ask of the page. Things are found by role, name and data attribute.
(() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const nameOf = (control) => (control.ariaLabel ?? (control.labels?.[0] ?? control).textContent).trim();

  const errors = [];
  addEventListener("error", (event) => errors.push(event.message));
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) => errors.push(`blocked: ${event.blockedURI}`));

  /** A point of this element that is on the screen and under nothing else, nearest its middle. */
  function pointOn(element) {
    const box = element.getBoundingClientRect();
    for (const across of [0.5, 0.3, 0.15, 0.7])
      for (const down of [0.5, 0.25]) {
        const point = [Math.round(box.left + across * box.width), Math.round(box.top + down * box.height)];
        if (element.contains(document.elementFromPoint(...point))) return point;
      }
  }

  window.looking = {
    errors: () => errors,
    // biome-ignore lint/performance/useDomNodeTextContent: only the words that show are wanted
    words: (selector) => all(selector).map((element) => element.innerText),
    cards: (within) => all(`${within} [data-card]`).map((card) => card.dataset.card),
    firstOf: (selectors) => Object.keys(selectors).find((key) => document.querySelector(selectors[key])),
    boxes: (selector) => all(selector).map((element) => element.getBoundingClientRect().toJSON()),
    outOfReach: (selector) =>
      all(selector)
        .filter((each) => !pointOn(each))
        .map(nameOf),
    aimAt(selector, name) {
      const target = all(selector).find((each) => new RegExp(name).test(nameOf(each)) && !each.disabled);
      target?.scrollIntoView({ block: "nearest" });
      // Tests click faster than people, and the page would take two clicks for one. A key keeps them apart.
      dispatchEvent(new KeyboardEvent("keydown", { key: "Shift" }));
      const rising = document.querySelector("dialog")?.getAnimations().length;
      return target && !rising && pointOn(target);
    },
  };
})();
