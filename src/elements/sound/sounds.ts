import { type Sound, waveOf } from './waves.js';

/** A context that closes, as it does with its page, rejects whatever it had been asked to do. */
const ask = (request: Promise<void> | undefined): void => void request?.catch(() => undefined);

/** iOS starts sound only after a tap, and a drag is none. A sound that has waited longer than this is dropped. */
const LATEST_MS = 300;

/** Plays the game's sounds. No audio device is opened until the player asks for them, and it rests between them. */
export class Sounds {
  #context: AudioContext | undefined;
  #playing = new Set<AudioBufferSourceNode>();

  constructor(private readonly isOn: () => boolean) {}

  play(sound: Sound): void {
    // Safari's Lockdown Mode has no audio.
    if (!this.isOn() || !globalThis.AudioContext) return;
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
    setTimeout(() => context.state === 'running' || source.stop(), LATEST_MS);
  }

  close(): void {
    ask(this.#context?.close());
    this.#context = undefined;
    this.#playing.clear();
  }
}
