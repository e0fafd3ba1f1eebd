import { Store } from './store.js';
import { TabMemory } from './tab-memory.js';

const CHANNEL = 'spider-solitaire:forget';

/** Each player's store. The games on a page share them, so each follows the others at once. */
export class Stores {
  #stores = new Map<string, Store>();
  #channel: BroadcastChannel | undefined;

  /** `notes` gives the tab's `sessionStorage`. */
  constructor(private readonly notes: ConstructorParameters<typeof TabMemory>[0]) {}

  of(player: string): Store {
    if (!this.#channel) {
      // Another tab would find out at its next move. This takes a forgotten player off its screen at once.
      this.#channel = new BroadcastChannel(CHANNEL);
      this.#channel.onmessage = ({ data }) => void this.#stores.get(data as string)?.sync();
    }
    if (!this.#stores.has(player))
      this.#stores.set(player, new Store(new TabMemory(this.notes, player), player));
    return this.#stores.get(player)!;
  }

  async forget(player: string): Promise<void> {
    await this.of(player).forget();
    this.#channel!.postMessage(player);
  }
}
