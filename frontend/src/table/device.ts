// What the page asks of the device. Each is missing somewhere, and the game goes on without it.

import { useEffect } from "preact/hooks";

/** Browsers drop the lock whenever the page is hidden, and Safari grants it only after a tap. */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted || !navigator.wakeLock) return;
    let lock: WakeLockSentinel | undefined;
    const ask = async () => {
      if (document.hidden || lock?.released === false) return;
      lock = await navigator.wakeLock.request("screen").catch(() => undefined);
    };
    const occasions = ["visibilitychange", "click"];
    for (const occasion of occasions) document.addEventListener(occasion, ask);
    ask();
    return () => {
      for (const occasion of occasions) document.removeEventListener(occasion, ask);
      lock?.release();
    };
  }, [wanted]);
}

let audio: AudioContext | undefined;

/** Sound may start only during a tap, and a locked screen suspends it again. */
export function wakeSound(): void {
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

export function chime(): void {
  if (audio?.state !== "running") return;
  for (const [step, pitch] of [659, 880].entries()) {
    const start = audio.currentTime + step * 0.13;
    const tone = new OscillatorNode(audio, { frequency: pitch });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(0.09, start + 0.02);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.6);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.6);
  }
}

/** Copies a field's text. Over plain HTTP there is no clipboard API, only the old command. */
export async function copyFrom(field: HTMLInputElement | HTMLTextAreaElement): Promise<boolean> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    return document.execCommand("copy");
  }
}

let keyboard = false;
addEventListener("keydown", () => (keyboard = true), true);
addEventListener("pointerdown", () => (keyboard = false), true);

/** A ref for the control that a keyboard player needs next, as the one they last used has left the page. */
export function offerFocus(control: HTMLElement | null): void {
  queueMicrotask(() => {
    const idle = document.activeElement === document.body || document.activeElement?.closest(".table-dock");
    if (keyboard && idle) control?.focus({ preventScroll: true });
  });
}
