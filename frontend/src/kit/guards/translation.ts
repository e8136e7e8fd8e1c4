import { options } from "preact";

/*
 * A browser that translates the page swaps our text nodes for nodes of its own, and Preact goes on writing to the ones
 * that are gone. So each is put back, emptied, beside its translation. When Preact next changes anything in that
 * element, the translations go and our words return, for the browser to translate afresh.
 */
type Swap = { ours: Map<Text, string>; theirs: Set<ChildNode> };

const swaps = new WeakMap<Node, Swap>();

function swapIn(parent: Node): Swap {
  const swap = swaps.get(parent) ?? { ours: new Map(), theirs: new Set() };
  swaps.set(parent, swap);
  return swap;
}

function keepOurText(changes: MutationRecord[]): void {
  const lostText = changes.filter(({ removedNodes }) => [...removedNodes].some((node) => node instanceof Text));
  for (const { target } of lostText) swapIn(target);
  for (const { target, addedNodes } of changes) {
    const swap = swaps.get(target);
    for (const node of addedNodes as NodeListOf<ChildNode>) {
      const original = swap?.ours.has(node as Text);
      if (original) restore(target);
      else if (node instanceof Text || node.nodeName === "FONT") swap?.theirs.add(node);
    }
  }
  // Last first, so that each finds the neighbor that it had.
  for (const { target, removedNodes, nextSibling } of lostText.reverse()) {
    const swap = swaps.get(target);
    for (const node of removedNodes) {
      if (!swap || !(node instanceof Text) || node.isConnected || swap.theirs.has(node)) continue;
      if (!swap.ours.has(node)) swap.ours.set(node, node.data);
      node.data = "";
      target.insertBefore(node, nextSibling?.parentNode === target ? nextSibling : null);
    }
  }
}

function restore(parent: Node): void {
  const swap = swaps.get(parent);
  for (const node of swap?.theirs ?? []) node.remove();
  for (const [node, words] of swap?.ours ?? []) node.data = words;
  swaps.delete(parent);
}

function dropStaleTranslations(changes: MutationRecord[]): void {
  const parentOf = ({ target }: MutationRecord) => (target instanceof Text && target.parentNode) || target;
  for (const change of changes) swaps.get(parentOf(change))?.ours.delete(change.target as Text);
  for (const change of changes) restore(parentOf(change));
}

/** Call it after the first render. From then on, whatever changes outside a render is the browser's doing. */
export function guardTranslation(root: Element): void {
  const observer = new MutationObserver((changes) => {
    keepOurText(changes);
    observer.takeRecords();
  });
  observer.observe(root, { subtree: true, childList: true, characterData: true });
  options.debounceRendering = (render) =>
    queueMicrotask(() => {
      keepOurText(observer.takeRecords());
      observer.takeRecords();
      render();
      dropStaleTranslations(observer.takeRecords());
      observer.takeRecords();
    });
}
