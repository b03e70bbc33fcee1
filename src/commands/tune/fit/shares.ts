import { SCALES } from '../../../core/difficulty/scales.js';
import type { TierShare } from '../../../core/difficulty/tier-mix.js';
import type { Cutoff, Tiers } from '../../../core/difficulty/tiers.js';
import { MOST_TIERS, nameFault } from '../../../core/difficulty/tiers-file.js';
import { sideOf } from '../../../core/puzzle/size.js';
import { badOption, NonoforgeError, quote } from '../../../support/errors.js';
import { counted } from '../../../support/words.js';
import { cheapestCutoffs, cutoffFor, runningSums } from './cutoffs.js';
import { groupsOf, levelsOf, type Scored, totalOf } from './groups.js';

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

/**
 * The tiers whose shares have the least squared error in each group of sizes. `sharesOf` gives shares that add up to 1.
 * The cut-offs of `kept` stay at the sizes that the puzzles say nothing of.
 */
export function fitShares<Member extends Scored>(
  puzzles: readonly Member[],
  names: readonly string[],
  sharesOf: (members: readonly Member[]) => readonly number[],
  kept?: Tiers,
): Tiers {
  const [{ by }] = puzzles;
  const groups = groupsOf(puzzles, names.length);
  const columns = groups.map((group) => {
    const [levels, shares] = [levelsOf(group), sharesOf(group.members)];
    const below = runningSums(levels.map(([, tied]) => totalOf(tied) / group.count));
    const error = (tier: number, from: number, to: number): number => (below[to] - below[from] - shares[tier]) ** 2;
    const scores = levels.map(([score]) => score);
    return cheapestCutoffs(scores, SCALES[by].lowest, names.length, error).map((at) => cutoffFor(group.size, at));
  });
  const untouched = ({ side }: Cutoff): boolean =>
    groups.every(({ size, range }) => side < sideOf(range?.smallest ?? size) || side > sideOf(range?.largest ?? size));
  return names.map((name, tier) => {
    const upTo = [...(kept?.[tier].upTo.filter(untouched) ?? []), ...columns.flatMap((column) => column[tier] ?? [])];
    return { name, upTo: upTo.sort((a, b) => a.side - b.side), ...(by !== 'passes' && { by }) };
  });
}
