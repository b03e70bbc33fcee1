import type { TierShare } from '../../../core/difficulty/tier-mix.js';
import type { Tiers } from '../../../core/difficulty/tiers.js';
import { MOST_TIERS, nameFault } from '../../../core/difficulty/tiers-file.js';
import { badOption, NonoforgeError, quote } from '../../../support/errors.js';
import { counted } from '../../../support/words.js';
import { bandsOf, type Scored, totalOf } from './bands.js';
import { cheapestCutoffs, type FittedBand, levelsOf, runningSums } from './cutoffs.js';

const SHARE = /^\s*(\d{1,9}(?:\.\d*)?|\.\d+)\s*%?\s*$/;

/** Reads `40,30,20,10` for the tiers of `start`, or `calm:60,wild:40` for new tiers. The shares are as typed. */
export function parseShares(typed: string | readonly number[], start: Tiers): TierShare[] {
  const text = String(typed);
  const parts = text.split(',').map((part) => part.split(':'));
  const named = parts[0].length === 2;
  const shares = parts.map((part) => Number(SHARE.exec(part[part.length - 1])?.[1]));
  if (parts.some((part) => part.length !== (named ? 2 : 1)) || !(shares.reduce((sum, share) => sum + share) > 0)) {
    throw badOption('--shares', 'a share for each tier, such as 40,30,20,10 or calm:60,wild:40', text);
  }
  const names = named ? parts.map(([name]) => name.trim().normalize()) : start.map(({ name }) => name);
  if (names.length !== shares.length) {
    throw new NonoforgeError(
      `--shares: expected ${counted(names.length, 'share')} (${names.join(', ')}), got ${shares.length}. ` +
        'For other tiers, name them, as in calm:50,brisk:30,wild:20',
    );
  }
  if (names.length > MOST_TIERS) throw new NonoforgeError(`--shares: past the limit of ${MOST_TIERS} tiers`);
  return names.map((name, index) => {
    const fault = nameFault(names, index);
    if (fault !== undefined) throw new NonoforgeError(`--shares: tier ${index + 1} (${quote(name)}): ${fault}`);
    return { name, share: shares[index] };
  });
}

/** For each band of sizes, the cut-offs whose shares have the least squared error. `shares` add up to 1. */
export function fitShares(puzzles: readonly Scored[], shares: readonly number[]): FittedBand[] {
  return bandsOf(puzzles, shares.length).map((band) => {
    const levels = levelsOf(band);
    const below = runningSums(levels.map(({ members }) => totalOf(members)));
    const total = below[levels.length];
    const error = (tier: number, from: number, to: number): number =>
      ((below[to] - below[from]) / total - shares[tier]) ** 2;
    return { band, cutoffs: cheapestCutoffs(levels, shares.length, error) };
  });
}
