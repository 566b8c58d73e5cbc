// Sounds, synthesised from short notes. A page loads this once sound is on.
import { landed } from "./board.js";
import { on, onUpdate, stage } from "./page.js";

/** Each sound is its wave, the seconds between its notes, how long each rings, and their hertz. */
const sounds = {
  drop: ["sine", 0.015, 0.09, [330, 165]],
  win: ["triangle", 0.11, 0.45, [523, 659, 784, 1047]],
  loss: ["triangle", 0.19, 0.4, [330, 277, 220]],
  draw: ["triangle", 0.2, 0.35, [392, 392]],
  star: ["sine", 0.07, 0.35, [1319, 1568, 2093]],
};

/** @type {AudioContext | undefined} */
let audio;

/** Plays the sounds one after another. @param {string[]} names */
function play(names) {
  if (names.length === 0 || stage()?.dataset.sound !== "true" || navigator.userActivation?.hasBeenActive === false)
    return;
  audio ??= new AudioContext();
  audio.resume();
  let start = audio.currentTime;
  for (const [type, gap, length, pitches] of names.map((name) => sounds[name])) {
    for (const frequency of pitches) {
      const note = new OscillatorNode(audio, { type, frequency });
      const volume = new GainNode(audio, { gain: 0 });
      volume.gain.setValueAtTime(0, start);
      volume.gain.linearRampToValueAtTime(0.2, start + 0.005);
      volume.gain.exponentialRampToValueAtTime(0.001, start + length);
      note.connect(volume).connect(audio.destination);
      note.start(start);
      note.stop(start + length);
      start += gap;
    }
    start += 0.15;
  }
}

// Safari lets sound start only during a gesture.
for (const type of ["click", "touchend", "keydown"]) {
  on(type, () => {
    if (stage()?.dataset.sound !== "true") return;
    audio ??= new AudioContext();
    audio.resume();
  });
}
on("animationend", ({ animationName }) => {
  if (animationName === "fall") play(["drop"]);
});
onUpdate(async () => {
  const cues = stage().dataset.cue?.match(/\w+/g);
  await landed();
  play(cues ?? []);
});
