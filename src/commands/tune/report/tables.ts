import { SCALES } from '../../../core/difficulty/scales.js';
import { formatSize } from '../../../core/puzzle/size.js';
import { quote } from '../../../support/errors.js';
import { counted, grouped, timeText } from '../../../support/words.js';
import {
  type Fit,
  type KindFindings,
  type SizeFindings,
  type SizeGroup,
  spanText,
  type TierCount,
  type TierSpan,
  type TimesFindings,
} from '../findings.js';

// The terminal and the report show the same tables and sentences, which are all made here as plain text.

export interface Table {
  readonly title: string;
  readonly headings: readonly string[];
  /** The first `labels` columns are text, and the rest are figures. */
  readonly labels: number;
  readonly rows: readonly (readonly string[])[];
}

export function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

export function wholePercent(share: number): string {
  return share > 0 && share < 0.005 ? '<1%' : `${Math.round(100 * share)}%`;
}

export function groupName({ size, range }: SizeGroup): string {
  return range === undefined ? formatSize(size) : `${formatSize(range.smallest)} to ${formatSize(range.largest)}`;
}

export function groupHeading(group: SizeGroup): string {
  const scaled = group.range === undefined ? '' : `, scaled to ${formatSize(group.size)}`;
  return `${groupName(group)}: ${counted(group.count, 'puzzle')}${scaled}`;
}

export function countText({ count, share }: TierCount): string {
  return `${counted(count, 'puzzle')} (${percent(share)})`;
}

/** The tiers over all sizes: before and after, where cut-offs were fitted. */
export function sharesTable({ puzzles, before, fit }: KindFindings, unfittedTitle: string): Table {
  const asked = fit?.by === 'shares';
  const earlier = new Map(before.map(({ tier, share }) => [tier, percent(share)]));
  const compared = fit?.tiers.some(({ tier }) => earlier.has(tier)) === true;
  const tiers: Fit['tiers'] = fit?.tiers ?? before;
  const change = fit?.changed === 1 ? 'changes' : 'change';
  return {
    title: fit ? `${grouped(fit.changed)} of ${counted(puzzles, 'puzzle')} ${change} tier.` : unfittedTitle,
    headings: [
      'tier',
      ...(compared ? ['before'] : []),
      ...(asked ? ['asked'] : []),
      fit ? 'reached' : 'share',
      'puzzles',
    ],
    labels: 1,
    rows: tiers.map((row) => [
      row.tier,
      ...(compared ? [earlier.get(row.tier) ?? '-'] : []),
      ...(row.asked === undefined ? [] : [percent(row.asked)]),
      percent(row.share),
      grouped(row.count),
    ]),
  };
}

/** What the scores are called. */
export function scoreName({ by = 'passes' }: KindFindings): string {
  return SCALES[by].nouns[1];
}

export function kindName({ coloured }: KindFindings): string {
  return coloured ? 'Puzzles of several colours' : 'Black-and-white puzzles';
}

/** Each new tier's scores and share at each size: those that were fitted, and then any others. */
export function cutoffsTables(findings: KindFindings): Table[] {
  const { sizes, fit, by = 'passes' } = findings;
  if (fit === undefined) return [];
  const table = (title: string, groups: KindFindings['sizes']): Table => ({
    title,
    headings: [`${by} at`, ...fit.tiers.map(({ tier }) => tier)],
    labels: 1,
    rows: groups.map(({ size, after = [] }) => [
      formatSize(size),
      ...after.map((span) => `${spanText(span)} (${wholePercent(span.share)})`),
    ]),
  });
  const source = fit.by === 'shares' ? 'the shares' : "players' times";
  return [
    table(
      `New cut-offs, fitted to ${source}`,
      sizes.filter(({ fitted }) => fitted !== false),
    ),
    table(
      'Not fitted, for want of telling times',
      sizes.filter(({ fitted }) => fitted === false),
    ),
  ].filter(({ rows }) => rows.length > 0);
}

export interface Bar extends Required<Pick<TierSpan, 'least' | 'most' | 'count'>> {
  /** Puzzles for each score, so that a wide bar doesn't look fuller than it is. */
  readonly density: number;
}

/** One tier's part of a histogram, in bars as wide as `widthFor` says for so many scores. */
export function barsOf({ histogram }: SizeFindings, span: TierSpan, widthFor: (scores: number) => number): Bar[] {
  const inside = histogram.filter(({ passes }) => passes >= span.least && passes <= (span.most ?? passes));
  if (inside.length === 0) return [];
  const first = inside[0].passes;
  const last = inside[inside.length - 1].passes;
  const width = widthFor(last - first + 1);
  const bars: Bar[] = [];
  for (let least = first; least <= last; least += width) {
    const most = Math.min(last, least + width - 1);
    const count = inside.reduce((sum, bar) => sum + (bar.passes >= least && bar.passes <= most ? bar.count : 0), 0);
    bars.push({ least, most, count, density: count / width });
  }
  return bars;
}

export function timesHeading({ plays, puzzles, skipped }: TimesFindings): string {
  const rows = skipped.reduce((sum, group) => sum + group.rows.length, 0);
  return `${counted(plays, 'play')} of ${counted(puzzles, 'puzzle')}, ${counted(rows, 'row')} skipped`;
}

function signed(correlation: number | undefined): string {
  return correlation?.toFixed(2).replace('-0.00', '0.00') ?? '-';
}

function chanceText(chance: number | undefined): string {
  if (chance === undefined) return '-';
  return chance < 0.001 ? '<0.001' : chance.toFixed(3);
}

export function predictionsTable({ puzzles, predictions, work }: TimesFindings): Table {
  const mixed = predictions.some(({ acrossSizes }) => acrossSizes !== undefined);
  return {
    title: `Rank correlation with the median time (n = ${grouped(puzzles)})`,
    headings: ['measure', ...(mixed ? ['within a size', 'p', 'across sizes'] : ['correlation', 'p'])],
    labels: 1,
    rows: [...predictions, ...(work ? [work] : [])].map(({ measure, correlation, pValue, acrossSizes }) => [
      measure,
      signed(correlation),
      chanceText(pValue),
      ...(mixed ? [signed(acrossSizes)] : []),
    ]),
  };
}

export function tierTimesTable({ groups }: TimesFindings): Table {
  return {
    title: 'Median time of each tier (puzzles)',
    headings: ['time at', ...groups[0].tiers.map(({ tier }) => tier)],
    labels: 1,
    rows: groups.map(({ size, tiers }) => [
      formatSize(size),
      ...tiers.map(({ seconds, count }) =>
        seconds === undefined ? '-' : `${timeText(Math.round(seconds))} (${grouped(count)})`,
      ),
    ]),
  };
}

export function ratioText(ratio: number): string {
  return ratio >= 1 ? `${ratio.toFixed(1)}x slower` : `${(1 / ratio).toFixed(1)}x faster`;
}

export function outliersTable({ outliers, verdict }: TimesFindings, scoreHeading: string): Table {
  const related = verdict === 'related';
  return {
    title: 'Puzzles that players found most unlike their tier',
    headings: [
      'puzzle',
      'size',
      'tier',
      ...(related ? ['played like'] : []),
      scoreHeading,
      'plays',
      'median',
      'against tier',
    ],
    labels: related ? 4 : 3,
    rows: outliers.map(({ id, date, title, size, tier, playedLike, passes, score = passes, plays, seconds, ratio }) => [
      [id, date, title && quote(title)].filter(Boolean).join(' '),
      formatSize(size),
      tier,
      ...(playedLike === undefined ? [] : [playedLike]),
      ...[score, plays].map(grouped),
      timeText(Math.round(seconds)),
      ratioText(ratio),
    ]),
  };
}
