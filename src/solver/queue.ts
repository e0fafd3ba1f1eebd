/** A binary heap that gives back the item of lowest priority first. */
export class Queue<Item extends { priority: number }> {
  readonly #items: Item[] = [];

  push(item: Item): void {
    const items = this.#items;
    let index = items.length;
    while (index && items[(index - 1) >> 1]!.priority > item.priority) {
      items[index] = items[(index - 1) >> 1]!;
      index = (index - 1) >> 1;
    }
    items[index] = item;
  }

  pop(): Item | undefined {
    const items = this.#items;
    const first = items[0];
    const last = items.pop()!;
    if (!items.length) return first;
    let index = 0;
    for (let child = 1; child < items.length; child = 2 * index + 1) {
      if (child + 1 < items.length && items[child + 1]!.priority < items[child]!.priority) child++;
      if (items[child]!.priority >= last.priority) break;
      items[index] = items[child]!;
      index = child;
    }
    items[index] = last;
    return first;
  }
}
