/** Two halves of a hash, a number plus one, and room to keep the slots aligned. */
const slotSize = 4;

/**
 * Numbers strings in order of first sight, without copying them out of their text. A string is known by a
 * 64-bit hash: among a million, two share one with a chance of 3 in 100 million.
 */
export class Numbering {
  size = 0;
  private slots: Int32Array;

  constructor(expectedSize = 2048) {
    this.slots = new Int32Array(slotSize * 2 ** Math.ceil(Math.log2(2 * expectedSize)));
  }

  /** A string that is new gets the number `next`, and keeps it unless that is negative. */
  numberOf(text: string, start = 0, end = text.length, next = this.size): number {
    let low = 0x811c9dc5 | 0;
    let high = end - start;
    for (let i = start; i < end; i++) {
      const code = text.charCodeAt(i);
      low = Math.imul(low ^ code, 0x01000193);
      high = Math.imul(((high << 13) | (high >>> 19)) ^ code, 0x9e3779b1);
    }
    const slot = this.slotOf(low, high);
    if (this.slots[slot + 2] > 0) return this.slots[slot + 2] - 1;
    if (next < 0) return next;
    this.write(slot, low, high, next + 1);
    if (2 * ++this.size * slotSize > this.slots.length) this.grow();
    return next;
  }

  /** The slot that holds a hash, or else the empty one where it belongs. */
  private slotOf(low: number, high: number): number {
    const { slots } = this;
    const mask = slots.length - slotSize;
    let slot = (low ^ (high >>> 8)) & mask;
    while (slots[slot + 2] > 0 && (slots[slot] !== low || slots[slot + 1] !== high))
      slot = (slot + slotSize) & mask;
    return slot;
  }

  private write(slot: number, low: number, high: number, value: number): void {
    this.slots[slot] = low;
    this.slots[slot + 1] = high;
    this.slots[slot + 2] = value;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(4 * old.length);
    for (let i = 0; i < old.length; i += slotSize)
      if (old[i + 2] > 0) this.write(this.slotOf(old[i], old[i + 1]), old[i], old[i + 1], old[i + 2]);
  }
}
