import { type Sound, waveOf } from './waves.js';

/** A context that closes, as it does with its page, rejects whatever it had been asked to do. */
const ask = (request: Promise<void> | undefined): void => void request?.catch(() => undefined);

/** Plays the game's sounds. No audio device is opened until the player asks for them, and it rests between them. */
export class Sounds {
  #context: AudioContext | undefined;
  #playing = new Set<AudioBufferSourceNode>();

  constructor(private readonly isOn: () => boolean) {}

  play(sound: Sound): void {
    if (!this.isOn()) return;
    // On iOS a context stays interrupted after the player has been in another app.
    if (this.#context?.state === 'interrupted') this.close();
    const context = (this.#context ??= new AudioContext());
    const wave = waveOf(sound, context.sampleRate);
    const buffer = context.createBuffer(1, wave.length, context.sampleRate);
    buffer.getChannelData(0).set(wave);
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.onended = () => this.#playing.delete(source) && !this.#playing.size && ask(context.suspend());
    this.#playing.add(source);
    ask(context.resume());
    source.start();
  }

  close(): void {
    ask(this.#context?.close());
    this.#context = undefined;
    this.#playing.clear();
  }
}
