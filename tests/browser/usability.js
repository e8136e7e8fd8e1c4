// What makes the screen hard to use as it stands. It knows no class names.
(() => {
  const root = () => document.querySelector("dialog[open]") ?? document.body;
  const named = (element) => (element.ariaLabel || element.closest("label")?.textContent || element.textContent || element.outerHTML).slice(0, 50);
  const shown = (element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest("[inert]");
  const controls = () => [...root().querySelectorAll("a[href], button, input, select, summary")].filter(shown);
  const ringed = (element) => element && getComputedStyle(element).outlineStyle !== "none";

  window.moved = new Set();
  addEventListener("animationstart", (event) => moved.add(event.animationName), true);
  addEventListener("transitionrun", (event) => moved.add(event.propertyName), true);
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (frames, timing) {
    if (timing?.duration ?? timing) moved.add(JSON.stringify(frames));
    return animate.call(this, frames, timing);
  };

  window.usability = {
    spills: () => [document.documentElement, root()].filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => `${box.tagName} scrolls sideways`),

    // A label is its input's target, a link in a sentence is exempt, and cards in a hand overlap by design.
    smallTargets: () =>
      controls()
        .filter((control) => getComputedStyle(control).display !== "inline" && !control.closest("[class*=unseen]"))
        .filter((control) => {
          const { width, height } = (control.closest("label") ?? control).getBoundingClientRect();
          return Math.min(width, height) < 43.5 && !control.querySelector("[data-card]");
        })
        .map((control) => `too small to tap: ${named(control)}`),

    /** Returns how many presses of Tab are enough to go all the way round. */
    startTabbing() {
      this.reached = new Map();
      this.listener ??= addEventListener("keyup", () => {
        const focus = document.activeElement;
        this.reached.set(focus, [focus, focus.nextElementSibling, focus.parentElement, ...focus.children].some(ringed));
      }, true) ?? true;
      return new Set(controls().map((control) => (control.type === "radio" ? control.name : control))).size + 3;
    },

    // Arrow keys move among radio buttons and tabs.
    outOfReach() {
      const together = (one, other) => one === other || (one.type === "radio" && one.name === other.name) || (one.role === "tab" && other.role === "tab");
      return controls()
        .filter((control) => !control.disabled)
        .flatMap((control) => {
          const reached = [...this.reached].find(([other]) => together(control, other));
          return reached?.[1] ? [] : [`${reached ? "no ring on" : "Tab never reaches"} ${named(control)}`];
        });
    },
  };
})();
