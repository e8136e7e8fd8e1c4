// The table's sounds, made in code. Cards are bursts of filtered noise, and moments are short tunes.

import { preferences } from "./preferences";

let audio: AudioContext | undefined;
let noise: AudioBuffer;

/** Sound may start only during a tap, and a locked screen suspends it again. */
export function wakeSound(): void {
  if (!audio) {
    audio = new AudioContext();
    noise = audio.createBuffer(1, audio.sampleRate / 4, audio.sampleRate);
    const samples = noise.getChannelData(0);
    samples.set(samples.map(() => Math.random() * 2 - 1));
  }
  if (audio.state !== "running") audio.resume().catch(() => {});
}

type Voice = (context: AudioContext) => void;

/** Sounds a source once for each of `starts`, in seconds from now. */
function swell(source: AudioScheduledSourceNode, tail: AudioNode, starts: number[], length: number, loudness: number) {
  const { context } = source;
  const times = starts.map((at) => context.currentTime + at);
  const volume = new GainNode(context, { gain: 0 });
  for (const [place, start] of times.entries()) {
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(loudness, start + length / 12);
    const end = Math.min(start + length, times[place + 1] ?? Infinity);
    volume.gain.exponentialRampToValueAtTime(loudness * (0.001 / loudness) ** ((end - start) / length), end);
  }
  tail.connect(volume).connect(context.destination);
  source.start(Math.min(...times));
  source.stop(Math.max(...times) + length);
}

/** `count` cards brushing the felt or each other, `gap` seconds apart. They share one voice, as each node has a cost. */
function rustle(count: number, gap: number, length: number, frequency: number, loudness: number): Voice {
  const starts = Array.from({ length: count }, (_, each) => each * gap);
  return (context) => {
    const source = new AudioBufferSourceNode(context, { buffer: noise, loop: true });
    const filter = new BiquadFilterNode(context, { type: "bandpass", frequency });
    for (const at of starts) {
      filter.frequency.setValueAtTime(frequency * (0.9 + Math.random() / 5), context.currentTime + at);
    }
    swell(source, source.connect(filter), starts, length, loudness);
  };
}

/** Notes are semitones above middle C, and the last one rings on. */
function tune(notes: number[], gap: number, type: OscillatorType = "triangle"): Voice {
  return (context) => {
    for (const [step, note] of notes.entries()) {
      const source = new OscillatorNode(context, { type, frequency: 261.63 * 2 ** (note / 12) });
      swell(source, source, [step * gap], step === notes.length - 1 ? 0.8 : 0.35, type === "sawtooth" ? 0.035 : 0.1);
    }
  };
}

const SOUNDS = {
  shuffle: rustle(16, 0.018, 0.03, 3800, 0.12),
  deal: rustle(1, 0, 0.06, 2600, 0.16),
  card: rustle(1, 0, 0.07, 1300, 0.35),
  trick: rustle(1, 0, 0.24, 700, 0.2),
  turn: tune([16, 21], 0.13, "sine"),
  alone: tune([-5, 2, 7], 0.2),
  partner: tune([9, 13], 0.16),
  claim: tune([19, 16, 12, 19], 0.08),
  euchre: tune([7, 6, 5, 0], 0.17),
  march: tune([0, 0, 4, 7, 12], 0.11),
  lone_march: tune([0, 4, 7, 12, 7, 12, 16, 19], 0.1),
  barn: tune([14, 10, 14, 10], 0.2, "sine"),
  skunk: tune([-2, -3, -4, -5], 0.28, "sawtooth"),
  bell: tune([24, 19, 24, 19, 24, 19, 24, 19, 24], 0.28, "sine"),
  win: tune([7, 12, 16, 19, 16, 19, 24], 0.13),
};
export type Sound = keyof typeof SOUNDS;

export function sound(name: Sound): void {
  if (audio?.state !== "running" || !preferences().sound) return;
  SOUNDS[name](audio);
  if (name === "turn") navigator.vibrate?.(60);
}
