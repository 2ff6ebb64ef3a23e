import { preferences } from "./preferences";

const TUNES = { turn: [660, 880], hurry: [520, 520, 520] };
const NOTE_SECONDS = 0.16;

let audio: AudioContext | undefined;

/** A browser lets sound start only from a tap, so each tap keeps it ready. */
export function readySound(): void {
  if (!preferences.peek().sound) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") void audio.resume();
}

export function chime(tune: keyof typeof TUNES): void {
  readySound();
  if (!audio || !preferences.peek().sound) return;
  for (const [place, frequency] of TUNES[tune].entries()) {
    const start = audio.currentTime + place * NOTE_SECONDS;
    const end = start + 2 * NOTE_SECONDS;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.25, start).exponentialRampToValueAtTime(0.001, end);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  }
}
