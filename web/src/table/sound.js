// Quiet sounds, made on the spot so that there is nothing to download, and vibration.

import { settings } from "../base/settings.js";

/** @type {{context: AudioContext, noise: AudioBuffer} | undefined} */
let audio;

/** Opening the audio device can take 100 ms, so it is done while Python loads and not in play. */
export function prepareSound() {
  if (audio || !settings.sound || !globalThis.AudioContext) return;
  const context = new AudioContext();
  const noise = context.createBuffer(1, context.sampleRate / 3, context.sampleRate);
  const samples = noise.getChannelData(0);
  for (let index = 0; index < samples.length; index++) samples[index] = 2 * Math.random() - 1;
  audio = { context, noise };
}

/** Browsers allow sound only after a gesture. */
export function unlockSound() {
  prepareSound();
  if (settings.sound && audio?.context.state !== "running") audio?.context.resume().catch(() => {});
}

/**
 * @param {"rustle" | "note"} voice
 * @param {number} pitch @param {number} length @param {number} [delay] in seconds
 */
function play(voice, pitch, length, delay = 0) {
  if (!settings.sound || audio?.context.state !== "running") return;
  const { context, noise } = audio;
  const start = context.currentTime + delay;
  const source =
    voice === "note"
      ? new OscillatorNode(context, { type: "triangle", frequency: pitch })
      : new AudioBufferSourceNode(context, { buffer: noise });
  const filter = new BiquadFilterNode(context, { type: "bandpass", frequency: pitch });
  const volume = new GainNode(context, { gain: 0 });
  volume.gain.setValueAtTime(0, start);
  volume.gain.linearRampToValueAtTime(voice === "note" ? 0.07 : 0.16, start + length / 8);
  volume.gain.exponentialRampToValueAtTime(0.001, start + length);
  source.connect(filter).connect(volume).connect(context.destination);
  source.start(start);
  source.stop(start + length);
}

/** @type {Record<string, number[]>} */
const TUNES = {
  won: [523, 659, 784, 1047],
  lost: [392, 349, 294],
  drawn: [440, 440],
  refused: [196],
  nudge: [659, 880],
  turn: [],
};
/** @type {Record<string, number[]>} */
const BUZZES = {
  won: [30, 60, 30, 60, 60],
  lost: [120],
  refused: [25, 40, 25],
  tap: [8],
  turn: [25],
  nudge: [90, 60, 90],
};

/** @param {string} name an event's kind, an outcome, "refused", "tap", "turn" or "nudge" */
export function feedback(name) {
  const tune = TUNES[name];
  if (tune) for (const [index, pitch] of tune.entries()) play("note", pitch, 0.3, 0.12 * index);
  else if (name === "deal")
    for (let card = 0; card < 6; card++) play("rustle", 2600, 0.06, 0.11 * card);
  else if (name === "discard" || name === "pick_up") play("rustle", 1300, 0.3);
  else if (name !== "tap" && name !== "take" && name !== "pass") play("rustle", 2000, 0.07, 0.1);
  const buzz = BUZZES[name];
  if (buzz && settings.vibration && navigator.userActivation?.hasBeenActive)
    navigator.vibrate?.(buzz);
}
