/** The cheapest items that it was offered, in order. Of two that cost the same, the earlier comes first. */
export class Beam<T extends { readonly cost: number }> {
  readonly items: T[] = [];
  /** What an item must cost less than. */
  bar = Infinity;

  /** @param margin How far behind the best an item may be. */
  constructor(
    private readonly width: number,
    private readonly margin: number,
  ) {}

  /** Takes an item that is under the bar. */
  add(item: T): void {
    const { items, width } = this;
    let at = Math.min(items.length, width - 1);
    for (; at > 0 && items[at - 1]!.cost > item.cost; at--) items[at] = items[at - 1]!;
    items[at] = item;
    const limit = items[0]!.cost + this.margin;
    while (items[items.length - 1]!.cost > limit) items.pop();
    this.bar = items.length === width ? items[width - 1]!.cost : limit;
  }
}
