import alea from 'seedrandom/lib/alea.js';

/** Uniform in [0, 1), with 32 random bits. */
export type Random = () => number;

/** Callers name each independent stream by its parts: the user's seed, a puzzle's number, an attempt. */
export function seededRandom(...parts: readonly (string | number)[]): Random {
  return alea(parts.join('\n'));
}

/** A whole number from `least` to `most`, both included. */
export function between(random: Random, least: number, most: number): number {
  return least + Math.floor(random() * (most - least + 1));
}

export function pick<Item>(random: Random, items: readonly Item[]): Item {
  return items[Math.floor(random() * items.length)];
}

export function shuffled<Item>(random: Random, items: readonly Item[]): Item[] {
  const ranked = items.map((item) => ({ item, rank: random() }));
  return ranked.sort((a, b) => a.rank - b.rank).map(({ item }) => item);
}
