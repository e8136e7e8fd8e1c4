// What makes the screen hard to use as it stands. It knows no class names.
(() => {
  const root = () => document.querySelector("dialog[open]") ?? document.body;
  const named = (element) =>
    (element.ariaLabel || element.closest("label")?.textContent || element.textContent || element.outerHTML).slice(
      0,
      50,
    );
  const shown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    !element.closest("[inert], [aria-hidden=true][class*=unseen]");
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

  const listening = new WeakSet();
  const listen = Element.prototype.addEventListener;
  Element.prototype.addEventListener = function (type, ...rest) {
    if (/^(click|pointer(down|up)|mouse(down|up)|touch(start|end))$/i.test(type)) listening.add(this);
    return listen.call(this, type, ...rest);
  };

  /** Each line of words that is in sight, as much of it as the boxes around it leave. */
  function lines() {
    const found = [];
    const texts = document.createTreeWalker(root(), NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const element = texts.currentNode.parentElement;
      if (
        !texts.currentNode.data.trim() ||
        element.closest("svg, [class*=unseen], [aria-hidden=true]") ||
        !shown(element)
      )
        continue;
      const range = new Range();
      range.selectNode(texts.currentNode);
      for (const box of range.getClientRects()) {
        // The middle of a line's box is its ink.
        const line = {
          element,
          left: box.left,
          right: box.right,
          top: box.top + box.height * 0.25,
          bottom: box.bottom - box.height * 0.25,
        };
        for (let around = element; around !== document.body; around = around.parentElement) {
          const { overflow, position } = getComputedStyle(around);
          if (/sticky|fixed/.test(position)) line.layer ??= around;
          if (overflow === "visible") continue;
          const edge = around.getBoundingClientRect();
          for (const side of ["left", "top"]) line[side] = Math.max(line[side], edge[side]);
          for (const side of ["right", "bottom"]) line[side] = Math.min(line[side], edge[side]);
        }
        if (line.right > line.left && line.bottom > line.top) found.push(line);
      }
    }
    return found;
  }

  const cross = (one, other) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > 2 &&
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 2;

  /** The words that Preact means the page to show. `__k` is its name for a node's children. */
  const meant = (node) => (node?.type === null ? String(node.props) : (node?.__k ?? []).map(meant).join(""));

  window.usability = {
    /** The table is laid out by script, a frame or two after its size changes. */
    async settled() {
      await document.fonts.ready;
      const shape = () =>
        JSON.stringify([...document.querySelectorAll("[data-part]")].map((part) => part.getBoundingClientRect()));
      for (let before; before !== shape(); ) {
        before = shape();
        await new Promise(requestAnimationFrame);
        await new Promise(requestAnimationFrame);
        await new Promise((done) => setTimeout(done));
      }
    },

    async misplaced() {
      await this.settled();
      const [all, faults] = [lines(), new Set()];
      for (const box of [document.documentElement, root(), ...root().querySelectorAll(":scope > [tabindex]")]) {
        if (box.scrollWidth > box.clientWidth + 1) faults.add("scrolls sideways");
      }
      for (const [index, line] of all.entries()) {
        for (const other of all.slice(index + 1)) {
          // A line that ends in an ellipsis has two boxes.
          if (line.element === other.element && line.top === other.top) continue;
          if (line.layer === other.layer && cross(line, other))
            faults.add(`${named(line.element)} overlaps ${named(other.element)}`);
        }
        const edge = line.element.closest("button")?.getBoundingClientRect();
        if (edge && (line.left < edge.left - 1 || line.right > edge.right + 1))
          faults.add(`spills out of its button: ${named(line.element)}`);
      }
      return [...faults];
    },

    staleWords() {
      const app = document.getElementById("app");
      const [shows, means] = [app.textContent, meant(app.__k)];
      if (!app.querySelector("font")) return ["is not translated"];
      return shows === means ? [] : [`translated, shows "${shows}" for "${means}"`];
    },

    /** Taps each control twice, and then has it appear between two taps. The page is kept from acting on any of it. */
    strayTaps() {
      let [clicks, now] = [0, performance.now()];
      const TAP = ["pointerdown", "pointerup", "mousedown", "click"];
      const sweep = new AbortController();
      const swallow = (event) => {
        clicks += event.type === "click";
        event.preventDefault();
        event.stopImmediatePropagation();
      };
      for (const type of TAP) addEventListener(type, swallow, { capture: true, signal: sweep.signal });
      function tap(target, [clientX, clientY], after) {
        clicks = 0;
        now += after;
        for (const type of TAP) {
          const event = new PointerEvent(type, { clientX, clientY, bubbles: true, cancelable: true });
          target.dispatchEvent(Object.defineProperty(event, "timeStamp", { value: now }));
        }
        return clicks;
      }
      const faults = [];
      const tappable = new Set([
        ...controls(),
        ...[...root().querySelectorAll("*")].filter((each) => listening.has(each) && shown(each)),
      ]);
      for (const each of tappable) {
        if (each.matches(":disabled, input:not([type=checkbox], [type=radio], [type=file])")) continue;
        const control = each.closest("label") ?? each;
        control.scrollIntoView({ block: "center" });
        const { x, y, width, height } = control.getBoundingClientRect();
        const spot = [x + width / 2, y + height / 2];
        const repeats = control.closest("[data-repeats]") || control.querySelector("[data-card]");
        if (!tap(control, spot, 1000)) faults.push(`takes no tap: ${named(control)}`);
        if (tap(control, spot, 120) && !repeats) faults.push(`takes a double tap twice: ${named(control)}`);
        control.style.visibility = "hidden";
        tap(document.body, spot, 1000);
        control.style.visibility = "";
        if (tap(control, spot, 120)) faults.push(`takes a tap meant for what was there before: ${named(control)}`);
      }
      sweep.abort();
      return faults;
    },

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
      this.listener ??=
        addEventListener(
          "keyup",
          () => {
            const focus = document.activeElement;
            this.reached.set(
              focus,
              [focus, focus.nextElementSibling, focus.parentElement, ...focus.children].some(ringed),
            );
          },
          true,
        ) ?? true;
      // A date or a time is three parts and a picker.
      const parts = 3 * controls().filter(({ type }) => type === "date" || type === "time").length;
      return new Set(controls().map((control) => (control.type === "radio" ? control.name : control))).size + parts + 3;
    },

    // Arrow keys move among radio buttons and tabs.
    outOfReach() {
      const together = (one, other) =>
        one === other ||
        (one.type === "radio" && one.name === other.name) ||
        (one.role === "tab" && other.role === "tab");
      return controls()
        .filter((control) => !control.disabled)
        .flatMap((control) => {
          const reached = [...this.reached].find(([other]) => together(control, other));
          return reached?.[1] ? [] : [`${reached ? "no ring on" : "Tab never reaches"} ${named(control)}`];
        });
    },
  };
})();
