// Stands in for the table's socket, so that a test can hand the page its messages. It also hurries the page's timers,
// and notes every change of the table and every sound, so that nothing is missed however briefly it shows.
(() => {
  const stage = { sent: [], frames: [], sounds: [], buzzes: 0, haste: 1 };
  window.stage = stage;

  window.WebSocket = class {
    static OPEN = 1;
    readyState = 1;
    constructor() {
      stage.hear = (message) => {
        stage.seq = message.view?.seq ?? stage.seq;
        if (message.type === "table") stage.table = message;
        this.onmessage({ data: JSON.stringify(message) });
      };
    }
    send(text) {
      const message = JSON.parse(text);
      if (message.type !== "ping") stage.sent.push(message);
      queueMicrotask(() => stage.hear({ type: "pong" }));
    }
    close() {}
  };

  const later = setTimeout;
  const held = () => stage.holdAt && document.querySelector(`[data-beat=${stage.holdAt}]`);
  window.setTimeout = (run, wait = 0) => later(() => (wait > 200 && held()) || run(), wait / stage.haste);

  stage.reach = async (message) => {
    // Or the page would take this for a player leaving a shared device, and keep the hand covered.
    if (stage.table?.mine.length > 1 && message.mine.length === 1) stage.hear({ ...stage.table, mine: [] });
    stage.hear(message);
    const still = `[data-seq="${message.view.seq}"]:is([data-beat=still], [data-beat=summary]), [data-part=result]`;
    do await new Promise(requestAnimationFrame);
    while (!document.querySelector(still));
  };

  const all = (selector) => [...document.querySelectorAll(selector)];
  const cards = (part) => all(`[data-part=${part}] [data-card]`).map((card) => card.dataset.card);
  const words = (part) => all(`[data-part=${part}]`).map((each) => each.textContent.trim());
  const frame = () => ({
    at: performance.now() * stage.haste,
    beat: all("[data-beat]")[0]?.dataset.beat ?? "end",
    trick: cards("trick"),
    skipped: cards("skipped"),
    upcard: cards("upcard")[0],
    best: all("[data-best] [data-card]")[0]?.dataset.card,
    packets: all("[data-part=packet]").map((packet) => packet.children.length),
    tricks: Object.fromEntries(
      all("[data-part=plate]").map((plate) => [plate.dataset.seat, plate.querySelectorAll("[data-taken]").length]),
    ),
    scores: words("score"),
    moods: all("[data-part=plate] img[src*='#']").length,
    stamp: words("stamp")[0],
    prompt: words("prompt").join(),
    contract: words("contract").join(),
    told: all("[role=log] > :last-child")[0]?.textContent ?? "",
  });
  new MutationObserver(() => stage.filming && stage.frames.push(frame())).observe(document, {
    subtree: true,
    childList: true,
    attributes: true,
    characterData: true,
  });

  navigator.vibrate = () => stage.buzzes++;

  // A tune is known by its notes, and a rustle by having none.
  let notes;
  for (const kind of [OscillatorNode, AudioBufferSourceNode]) {
    kind.prototype.start = function () {
      if (!notes) {
        notes = [];
        queueMicrotask(() => {
          stage.sounds.push(notes.join(" "));
          notes = undefined;
        });
      }
      notes.push(this.frequency ? Math.round(this.frequency.value) : "rustle");
    };
  }
  AudioScheduledSourceNode.prototype.stop = () => {};
})();
