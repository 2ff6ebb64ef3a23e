/** Every sound of the site, made in the browser: the calls to play, the cards and the moments. */

import { preferences } from "./preferences";

/** Notes in hertz, the seconds between them, and their volume. */
const TUNES = {
  turn: [[660, 880], 0.16, 0.25],
  hurry: [[520, 520, 520], 0.16, 0.25],
  out: [[523, 659, 784], 0.13, 0.1],
  win: [[392, 523, 659, 784, 659, 1047], 0.15, 0.1],
} as const;

/** A card is a puff of noise: its pitch in hertz, its seconds, its volume and when it is heard. */
const RUSTLES = {
  deal: [2400, 0.05, 0.12, 0],
  draw: [3000, 0.16, 0.12, 0],
  lay: [1500, 0.08, 0.24, 0.14],
  discard: [700, 0.11, 0.4, 0.14],
} as const;
const BETWEEN_CARDS_SECONDS = 0.07;
const MOST_RUSTLES = 8;
const NOISE_SECONDS = 0.3;

let audio: AudioContext | undefined;
let noise: AudioBuffer | undefined;

function open(): void {
  if (audio) return;
  try {
    audio = new AudioContext();
    noise = audio.createBuffer(1, audio.sampleRate * NOISE_SECONDS, audio.sampleRate);
    const samples = noise.getChannelData(0);
    for (let at = 0; at < samples.length; at++) samples[at] = Math.random() * 2 - 1;
  } catch {
    // A device with no sound plays on in silence.
  }
}

/** A browser lets sound start only from a tap, so each tap keeps it ready. */
export async function readySound(): Promise<void> {
  const { sound, cardSounds } = preferences.peek();
  if (sound) open();
  if ((sound || cardSounds) && audio?.state !== "running") await audio?.resume().catch(() => {});
}

/** Opening the device and making the noise can be felt, so a table does both before its first tap. */
export function prepareCardSounds(): void {
  if (preferences.peek().cardSounds) open();
}

/** A volume that rises without a click, and dies away. */
function envelope(to: AudioContext, peak: number, start: number, seconds: number): GainNode {
  const volume = new GainNode(to, { gain: 0 });
  volume.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(peak, start + seconds / 12)
    .exponentialRampToValueAtTime(0.001, start + seconds);
  volume.connect(to.destination);
  return volume;
}

function play(to: AudioContext, tune: keyof typeof TUNES, ringing: number) {
  const [notes, step, peak] = TUNES[tune];
  return notes.map((frequency, place) => {
    const start = to.currentTime + place * step;
    const tone = new OscillatorNode(to, { frequency });
    tone.connect(envelope(to, peak, start, ringing));
    tone.start(start);
    tone.stop(start + ringing);
    return tone;
  });
}

/** Calls a player who may not be looking. */
export function chime(tune: "turn" | "hurry"): void {
  void readySound();
  if (audio && preferences.peek().sound) play(audio, tune, 0.32);
}

/** A sound of the game is dropped while the device is not ready, or it would come at a later tap. */
function gameAudio(): AudioContext | null {
  prepareCardSounds();
  return preferences.peek().cardSounds && audio?.state === "running" ? audio : null;
}

/** Gives a way to cut it short. */
export function fanfare(tune: "out" | "win"): () => void {
  const to = gameAudio();
  const tones = to ? play(to, tune, 0.8) : [];
  return () => {
    for (const tone of tones) tone.disconnect();
  };
}

export function cardSound(kind: keyof typeof RUSTLES, cards = 1): void {
  const to = gameAudio();
  if (!to) return;
  const [pitch, seconds, peak, wait] = RUSTLES[kind];
  for (let card = 0; card < Math.min(cards, MOST_RUSTLES); card++) {
    const start = to.currentTime + wait + card * BETWEEN_CARDS_SECONDS;
    const source = new AudioBufferSourceNode(to, { buffer: noise });
    // No two cards sound quite alike.
    const frequency = pitch * (0.9 + Math.random() / 5);
    source
      .connect(new BiquadFilterNode(to, { type: "bandpass", frequency }))
      .connect(envelope(to, peak, start, seconds));
    source.start(start, Math.random() * (NOISE_SECONDS - seconds), seconds);
  }
}
