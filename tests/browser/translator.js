// Treats the page as a browser's translation does, now and whenever it changes: each text node is swapped for
// <font> elements. Its language is English, in capitals unless `keepsCase`.
(keepsCase) => {
  const translate = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      if (!text.data.trim() || text.parentElement.closest("font, script, noscript, svg, [translate=no]")) continue;
      const outer = document.createElement("font");
      outer.appendChild(document.createElement("font")).textContent = keepsCase ? text.data : text.data.toUpperCase();
      text.replaceWith(outer);
    }
  };
  translate();
  new MutationObserver(() => setTimeout(translate)).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
  });
};
