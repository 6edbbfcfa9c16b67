// The look and the sound that this browser's user has chosen.

import { recall } from '../base/storage.js';

/** @type {AudioContext | undefined} */
let audio;

export function applyTheme() {
  document.documentElement.dataset.theme = recall('theme');
}

/** Two soft notes, if sound is on. */
export function chime() {
  if (recall('sound') !== 'on') return;
  audio ??= new AudioContext();
  void audio.resume();
  for (const [index, frequency] of [660, 880].entries()) {
    const start = audio.currentTime + 0.09 * index;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, start + 0.25);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.25);
  }
}
