/** Plays quiet sounds, which are made on the spot. */

import { setting } from "./storage.js";

/** @type {AudioContext | undefined} */
let context;

/** Each is its parts: a pitch, when it starts, how long it rings, and how loudly. */
const TONES = {
  chip: [
    [2500, 0, 0.04, 0.05],
    [3300, 0.05, 0.03, 0.03],
  ],
  win: [
    [659, 0, 0.5, 0.04],
    [988, 0.11, 0.7, 0.04],
  ],
  turn: [[784, 0, 0.4, 0.04]],
};

/** @param {keyof typeof TONES | "card"} name */
export function sound(name) {
  // A browser complains of sound before the first touch.
  if (!setting("sound") || document.hidden || navigator.userActivation?.hasBeenActive === false)
    return;
  context ??= new AudioContext();
  if (name === "card") {
    const buffer = new AudioBuffer({ length: 6000, sampleRate: 48000 });
    buffer.copyToChannel(
      Float32Array.from({ length: 6000 }, () => Math.random() * 2 - 1),
      0,
    );
    const noise = new AudioBufferSourceNode(context, { buffer });
    const paper = new BiquadFilterNode(context, { type: "bandpass", frequency: 2800 });
    ring(context, noise, noise.connect(paper), [0, 0.12, 0.08]);
    return;
  }
  for (const [frequency, ...envelope] of TONES[name]) {
    const tone = new OscillatorNode(context, { frequency });
    ring(context, tone, tone, envelope);
  }
}

/**
 * @param {AudioContext} audio
 * @param {AudioScheduledSourceNode} source
 * @param {AudioNode} output
 * @param {number[]} envelope
 */
function ring(audio, source, output, [delay, seconds, loudness]) {
  const start = audio.currentTime + delay;
  const fade = new GainNode(audio);
  fade.gain.setValueAtTime(loudness, start).exponentialRampToValueAtTime(0.0001, start + seconds);
  output.connect(fade).connect(audio.destination);
  source.start(start);
  source.stop(start + seconds);
}
