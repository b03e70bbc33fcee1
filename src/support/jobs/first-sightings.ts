/** A slot holds the two halves of a key and a puzzle's number. Numbers count from 1, so 0 marks a free slot. */
const SLOT = 3;
/** A power of two, as every later count then is. */
const FIRST_SLOTS = 64;

/** An id of 16 hex digits, or a hash of up to 53 bits. */
type Key = string | number;

const highHalf = (key: Key): number =>
  typeof key === 'number' ? Math.floor(key / 2 ** 32) : Number.parseInt(key.slice(0, 8), 16);
const lowHalf = (key: Key): number => (typeof key === 'number' ? key >>> 0 : Number.parseInt(key.slice(8), 16));

/** Where each key was first met. A `Map` or `Set` takes several times the memory, and holds at most 2^24 keys. */
export class FirstSightings {
  private table = new Uint32Array(SLOT * FIRST_SLOTS);
  private count = 0;

  has(key: Key): boolean {
    return this.table[this.slotFor(highHalf(key), lowHalf(key)) + 2] !== 0;
  }

  add(key: Key): void {
    this.note(key, 1);
  }

  /** Notes a key, and returns the number that it first came with. */
  note(key: Key, number: number): number {
    if (2 * SLOT * this.count >= this.table.length) this.grow();
    return this.insert(highHalf(key), lowHalf(key), number);
  }

  /** The slot that holds a key, or the free one where it would go. */
  private slotFor(high: number, low: number): number {
    const { table } = this;
    let at = SLOT * (low & (table.length / SLOT - 1));
    while (table[at + 2] !== 0 && (table[at] !== high || table[at + 1] !== low)) at = (at + SLOT) % table.length;
    return at;
  }

  private insert(high: number, low: number, number: number): number {
    const { table } = this;
    const at = this.slotFor(high, low);
    if (table[at + 2] !== 0) return table[at + 2];
    table[at] = high;
    table[at + 1] = low;
    table[at + 2] = number;
    this.count++;
    return number;
  }

  private grow(): void {
    const old = this.table;
    this.table = new Uint32Array(2 * old.length);
    this.count = 0;
    for (let at = 0; at < old.length; at += SLOT) if (old[at + 2] !== 0) this.insert(old[at], old[at + 1], old[at + 2]);
  }
}
