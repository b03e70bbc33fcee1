import type { Rejection } from '../../core/puzzle/puzzle.js';
import type { PackSummary } from '../../formats/pack/summary.js';
import { counted, grouped } from '../../support/words.js';

const MOST_NAMED = 50;

/** The first few rejections. Repeats come last, since an icon set has hundreds and they would bury the faults. */
export function rejectionLines(rejected: readonly Rejection[], out: string): string[] {
  const lines = [...rejected]
    .sort((a, b) => Number(a.reason === 'repeat') - Number(b.reason === 'repeat'))
    .slice(0, MOST_NAMED)
    .map(({ file, message }) => `${file}: ${message}`);
  return rejected.length > MOST_NAMED ? [...lines, `The others are under "rejected" in ${out}`] : lines;
}

/** The closing summary of a command that writes a pack. */
export function summaryText({ out, kept, repaired, byTier, rejectedByReason }: PackSummary, report?: string): string {
  const reasons = Object.entries(rejectedByReason);
  const rejected = reasons.reduce((sum, [, count]) => sum + count, 0);
  const why = reasons.map(([reason, count]) => `${grouped(count)} ${reason}`).join(', ');
  return [
    `Kept ${counted(kept, 'puzzle')} (${grouped(repaired)} repaired), rejected ${grouped(rejected)}${why && ` (${why})`}`,
    tiersLine(byTier),
    ...[out, report ?? []].flat().map((path) => `Wrote ${path}`),
  ].join('\n');
}

export function tiersLine(byTier: PackSummary['byTier']): string {
  return `Tiers: ${byTier.map(({ tier, count }) => `${tier} ${grouped(count)}`).join(', ')}`;
}
