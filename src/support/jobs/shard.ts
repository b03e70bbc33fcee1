import { badOption } from '../errors.js';

/** Part `index` of `count`, counted from 1. */
export interface Shard {
  readonly index: number;
  readonly count: number;
}

const MOST_SHARDS = 1_000_000;

/** Reads `2/8`. */
export function parseShard(text: string, option = '--shard'): Shard {
  const match = /^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(text);
  const shard = { index: Number(match?.[1]), count: Number(match?.[2]) };
  if (shard.index >= 1 && shard.index <= shard.count && shard.count <= MOST_SHARDS) return shard;
  throw badOption(option, 'I/N with I from 1 to N, such as 2/8', text);
}

export function formatShard({ index, count }: Shard): string {
  return `${index}/${count}`;
}

/** A shard's stretch of `total` items. Stretches are contiguous, so joining shards in turn restores the order. */
export function shardRange(total: number, shard: Shard = { index: 1, count: 1 }): { first: number; end: number } {
  const boundary = (index: number): number => Number((BigInt(total) * BigInt(index)) / BigInt(shard.count));
  return { first: boundary(shard.index - 1), end: boundary(shard.index) };
}
