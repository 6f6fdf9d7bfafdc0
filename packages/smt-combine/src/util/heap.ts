/** Integers by priority, highest first. It allocates nothing per item, which the decoder's speed rests on. */
export class Heap {
  size = 0;
  private items = new Int32Array(256);
  private priorities = new Float64Array(256);

  get top(): number {
    return this.items[0]!;
  }

  push(item: number, priority: number): void {
    if (this.size === this.items.length) this.grow();
    const { items, priorities } = this;
    let at = this.size++;
    while (at > 0) {
      const parent = (at - 1) >> 1;
      if (priorities[parent]! >= priority) break;
      items[at] = items[parent]!;
      priorities[at] = priorities[parent]!;
      at = parent;
    }
    items[at] = item;
    priorities[at] = priority;
  }

  pop(): number {
    const { top } = this;
    this.size--;
    this.replaceTop(this.items[this.size]!, this.priorities[this.size]!);
    return top;
  }

  replaceTop(item: number, priority: number): void {
    const { items, priorities, size } = this;
    let at = 0;
    for (let child = 1; child < size; child = 2 * at + 1) {
      if (child + 1 < size && priorities[child + 1]! > priorities[child]!) child++;
      if (priorities[child]! <= priority) break;
      items[at] = items[child]!;
      priorities[at] = priorities[child]!;
      at = child;
    }
    items[at] = item;
    priorities[at] = priority;
  }

  private grow(): void {
    const { items, priorities, size } = this;
    this.items = new Int32Array(2 * size);
    this.priorities = new Float64Array(2 * size);
    this.items.set(items);
    this.priorities.set(priorities);
  }
}
