// What is out of place on the table as it stands. `mayScroll` allows a page taller than the screen.
async ({ mayScroll }) => {
  const part = (name, root = document) => [...root.querySelectorAll(`[data-part=${name}]`)];
  const box = (element) => element.getBoundingClientRect();
  const shape = () => JSON.stringify(["felt", "hand", "plate"].flatMap((name) => part(name)).map(box));
  for (let before; before !== shape(); ) {
    before = shape();
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    await new Promise((done) => setTimeout(done));
  }

  const [game] = ["game", "result", "gathering"].flatMap((name) => part(name));
  const faults = new Set();
  const called = (element) =>
    (element.ariaLabel || element.dataset.card || element.textContent || element.dataset.part || "a face").slice(0, 40);
  const shown = (element) =>
    !element.closest("[class*=unseen], [aria-label=Scores], [aria-label=Talk]") &&
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
  const all = (selector) => [...game.querySelectorAll(selector)].filter(shown);

  /** As much of a box as the scrolling and clipping boxes around it leave in sight. */
  function inSight(element, { left, right, top, bottom }) {
    for (let around = element; around !== game; around = around.parentElement) {
      if (getComputedStyle(around).overflow === "visible") continue;
      const edge = box(around);
      [left, right] = [Math.max(left, edge.left), Math.min(right, edge.right)];
      [top, bottom] = [Math.max(top, edge.top), Math.min(bottom, edge.bottom)];
    }
    return { left, right, top, bottom };
  }

  // Everything that is read or touched, and the piece of the table that it belongs to.
  const PIECES =
    "[data-part=plate], [data-part=upcard], [data-part=hand], [data-part=contract], button, label, a, p, h2, li, header, [class*=fan], [class*=faces]";
  const things = [];
  const add = (element, place) => {
    const piece =
      element.closest("[data-part=trick]")?.parentElement ?? element.closest("[data-part=plate], [data-part=hand]");
    things.push({ element, place: inSight(element, place), piece: piece ?? element.closest(PIECES) ?? element });
  };
  for (const element of all("[data-card], [data-face], [data-part=pile], [data-part=track], button, label, a")) {
    add(element, box(element));
  }
  const texts = document.createTreeWalker(game, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const element = texts.currentNode.parentElement;
    if (!texts.currentNode.data.trim() || !shown(element)) continue;
    const range = new Range();
    range.selectNode(texts.currentNode);
    const control = element.closest("button, label");
    for (const { left, right, top, height } of range.getClientRects()) {
      // The middle of a line's box is its ink.
      const ink = { left, right, top: top + height * 0.2, bottom: top + height * 0.8 };
      add(element, ink);
      const edge = control && box(control);
      const spills =
        edge && (left < edge.left - 1 || right > edge.right + 1 || ink.top < edge.top || ink.bottom > edge.bottom);
      if (spills) faults.add(`spills out of its button: ${called(element)}`);
    }
  }

  const floor = mayScroll ? document.documentElement.scrollHeight : innerHeight;
  if (document.documentElement.scrollWidth > innerWidth) faults.add("scrolls sideways");
  if (document.documentElement.scrollHeight > floor)
    faults.add(`${document.documentElement.scrollHeight - floor} px too tall`);
  const inked = things.filter(({ place }) => place.right > place.left && place.bottom > place.top);
  for (const [index, { element, place, piece }] of inked.entries()) {
    const off =
      place.left < -1 || place.right > innerWidth + 1 || place.top + scrollY < -1 || place.bottom + scrollY > floor + 1;
    if (off) faults.add(`off the screen: ${called(element)}`);
    for (const other of inked.slice(index + 1)) {
      if (piece.contains(other.piece) || other.piece.contains(piece)) continue;
      const across = Math.min(place.right, other.place.right) - Math.max(place.left, other.place.left);
      const down = Math.min(place.bottom, other.place.bottom) - Math.max(place.top, other.place.top);
      if (across > 2 && down > 2) faults.add(`${called(element)} overlaps ${called(other.element)}`);
    }
  }

  /** Whether a point of an element is on the screen with something else on top of it. */
  function hidden(element, x, y) {
    const top = document.elementFromPoint(x, y);
    return top && !element.contains(top);
  }

  for (const card of all("[data-part=hand] [data-card], [data-part=trick] [data-card]")) {
    // The corners of the rank, and the suit under it, in the card's own units.
    const index = [
      [10, 12],
      [46, 12],
      [46, 52],
      [10, 92],
      [36, 84],
    ];
    const points = index.map(([x, y]) => new DOMPoint(x, y).matrixTransform(card.getScreenCTM()));
    if (points.some(({ x, y }) => hidden(card.parentElement, x, y))) faults.add(`index covered: ${called(card)}`);
    const least = card.closest("[data-part=hand]") ? 44 : 28;
    if (card.clientWidth < least) faults.add(`too small to read: ${called(card)}`);
  }
  for (const control of all("button, label, a")) {
    const { left, top, width, height } = box(control);
    const beside = control.closest("[data-part=hand]") && control.nextElementSibling && box(control.nextElementSibling);
    const bare = beside && beside.left > left ? beside.left + beside.width / 2 - (left + width / 2) : width;
    if (Math.min(bare, height) < 43.5) faults.add(`too small to tap: ${called(control)}`);
    if (hidden(control, left + 22, top + 22)) faults.add(`cannot be tapped: ${called(control)}`);
  }
  for (const fact of all("[data-part=score], [data-part=contract], [data-part=prompt], [data-part=name]")) {
    const { left, top, width, height } = box(fact);
    const covers = document.elementsFromPoint(left + width / 2, top + height / 2);
    const paints = (element) => getComputedStyle(element).backgroundColor !== "rgba(0, 0, 0, 0)";
    const over = covers.slice(0, Math.max(0, covers.indexOf(fact)));
    if (over.some((element) => !fact.contains(element) && paints(element))) faults.add(`covered: ${called(fact)}`);
  }

  const names = all("[data-part=plate] [data-part=name]");
  if (new Set(names.map(called)).size < names.length) faults.add("two players have one name");
  for (const name of all("[data-part=name]")) {
    const range = new Range();
    range.selectNodeContents(name);
    const line = name.parentElement;
    const lines = new Set([...range.getClientRects()].map(({ top }) => Math.round(top)));
    if (lines.size > 1 || line.scrollWidth > line.clientWidth) faults.add(`broken or cut: ${called(name)}`);
  }

  for (const prompt of all("[data-part=prompt]")) {
    const words = prompt.lastChild;
    for (const { 0: word, index } of words?.data?.matchAll(/\b[a-z]{2,9}\b/g) ?? []) {
      const range = new Range();
      range.setStart(words, index);
      range.setEnd(words, index + word.length);
      if (range.getClientRects().length > 1) faults.add(`a broken word: ${word}`);
    }
  }

  for (const name of names) {
    const { left, right, top, height } = box(name);
    const marks = name.closest("[data-part=plate]").querySelectorAll("[data-face] ~ *");
    const onIt = (mark) =>
      Math.min(right, mark.right) - Math.max(left, mark.left) > 2 &&
      Math.min(top + height * 0.8, mark.bottom) - Math.max(top + height * 0.2, mark.top) > 2;
    if (part("felt").length && [...marks].map(box).some(onIt)) faults.add(`a mark covers the name: ${called(name)}`);
  }

  // A trick lies round the middle of the felt, each card on its owner's side.
  const middle = (element) => [box(element).x + box(element).width / 2, box(element).y + box(element).height / 2];
  const [felt] = part("felt");
  for (const card of all("[data-part=trick]")) {
    const [owner] = all(`[data-part=plate][data-seat="${card.dataset.seat}"]`);
    const [across, towards] = [card, owner ?? card].map((each) => middle(each)[0] - middle(felt)[0]);
    const slack = card.clientWidth * 0.3;
    const astray =
      Math.abs(towards) < box(felt).width * 0.1 ? Math.abs(across) > slack : across * Math.sign(towards) < slack;
    if (owner && astray) faults.add(`not before its player: ${called(card)}`);
  }

  const held = all("[data-part=hand] [data-card]").map(box);
  const between = (Math.min(...held.map(({ left }) => left)) + Math.max(...held.map(({ right }) => right))) / 2;
  if (held.length && Math.abs(between - middle(part("dock")[0])[0]) > 3) faults.add("the hand is off center");

  const cardsIn = (name) => all(`[data-part=${name}] [data-card]`).map((card) => card.dataset.card);
  return {
    faults: [...faults],
    plates: all("[data-part=plate]").length,
    scores: all("[data-part=score]").length,
    contracts: all("[data-part=contract]").length,
    hand: cardsIn("hand"),
    trick: cardsIn("trick"),
    actions: all("[data-action]").map((bid) => bid.dataset.action),
  };
};
