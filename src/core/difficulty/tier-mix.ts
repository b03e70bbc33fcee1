import { badOption } from '../../support/errors.js';
import { chooseName } from '../../support/options.js';
import type { Tiers } from './tiers.js';

export interface TierShare {
  readonly name: string;
  readonly share: number;
}

const LARGEST_SHARE = 10_000;

/** Reads `hard`, `easy,medium` or `easy:40,medium:40,hard:20`. */
export function parseTierMix(text: string, tiers: Tiers): TierShare[] {
  const names = tiers.map((tier) => tier.name);
  const parts = String(text)
    .normalize()
    .split(',')
    .map((part) => part.split(':'));
  const mix = parts.map(([name, share = '1']) => ({
    name: chooseName('--tier', name, names),
    share: /^\s*\d+\s*%?\s*$/.test(share) ? Number.parseInt(share, 10) : Number.NaN,
  }));
  const wellFormed =
    parts.every((part) => part.length === parts[0].length && part.length <= 2) &&
    mix.every(({ share }) => share <= LARGEST_SHARE) &&
    mix.some(({ share }) => share > 0) &&
    new Set(mix.map(({ name }) => name)).size === mix.length;
  if (!wellFormed) throw badOption('--tier', 'a tier, or a mix with whole shares such as easy:40,hard:60', text);
  return mix.filter(({ share }) => share > 0);
}

/** One full round of a mix, spread evenly so that a run of any length is close to the shares. */
export function tierCycle(mix: readonly TierShare[]): string[] {
  return mix
    .flatMap(({ name, share }) => Array.from({ length: share }, (_, turn) => ({ name, at: (turn + 0.5) / share })))
    .sort((a, b) => a.at - b.at)
    .map(({ name }) => name);
}

/** Reads `--tier` where it names the tiers to keep. */
export function parseTierList(text: string | undefined, tiers: Tiers): string[] | undefined {
  if (text === undefined) return undefined;
  if (String(text).includes(':'))
    throw badOption('--tier', 'a tier, or a list without shares such as easy,medium', text);
  return parseTierMix(text, tiers).map(({ name }) => name);
}
