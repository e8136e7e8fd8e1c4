import confetti from "canvas-confetti";

/** From both lower corners. It is drawn in the page, as the site's policy allows no worker made from a blob. */
export function cheer(): void {
  const fire = confetti.create(undefined, { resize: true, disableForReducedMotion: true });
  const colors = ["#f7c95f", "#fffaee", "#c8102e", "#92ceff", "#ffb08f"];
  for (const x of [0, 1]) {
    fire({ particleCount: 70, angle: 65 + x * 50, spread: 60, startVelocity: 55, origin: { x, y: 0.75 }, colors });
  }
}
