/** Each sound is a few plucked notes, in semitones above the A at 220 Hz. */
const TUNES = {
  move: [7],
  undo: [2],
  refusal: [-5, -7],
  deal: [7, 9, 7, 9, 12],
  run: [12, 16, 19, 24],
  win: [12, 16, 19, 24, 19, 24, 28, 31, 36],
};
const NOTE_GAP = 0.08;
const NOTE_LENGTH = 0.18;
const VOLUME = 0.07;

/** Quiet synthesized sounds. No audio device is opened until the player asks for them. */
export class Sounds {
  #context: AudioContext | undefined;

  constructor(private readonly isOn: () => boolean) {}

  play(tune: keyof typeof TUNES): void {
    if (!this.isOn()) return;
    // On iOS a context stays interrupted after the player has been in another app.
    if (this.#context?.state === 'interrupted') this.close();
    const context = (this.#context ??= new AudioContext());
    void context.resume();
    TUNES[tune].forEach((semitones, index) => {
      const start = context.currentTime + index * NOTE_GAP;
      const note = new OscillatorNode(context, { type: 'triangle', frequency: 220 * 2 ** (semitones / 12) });
      const volume = new GainNode(context);
      volume.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.001, start + NOTE_LENGTH);
      note.connect(volume).connect(context.destination);
      note.start(start);
      note.stop(start + NOTE_LENGTH);
    });
  }

  close(): void {
    void this.#context?.close();
    this.#context = undefined;
  }
}
