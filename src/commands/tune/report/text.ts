import { badOption } from '../../../support/errors.js';
import { grouped } from '../../../support/words.js';
import { type KindFindings, type SizeFindings, spanText, type TuningFindings } from '../findings.js';
import * as tables from './tables.js';

const LONGEST_BAR = 40;
/** A tier with more scores than this shares them out over its rows. */
const ROWS_A_TIER = 12;

/** What `tune` prints: the histograms, what the times say, and the new cut-offs. */
export function tuningText(findings: TuningFindings): string {
  if (!Array.isArray(findings?.sizes)) throw badOption('tuningText', 'the result of tune', findings);
  const kinds = findings.colour === undefined ? [findings] : [findings, findings.colour];
  const named = kinds.some(({ coloured }) => coloured);
  return kinds.map((kind) => `${named ? `${tables.kindName(kind)}\n\n` : ''}${kindText(kind)}`).join('\n\n');
}

function kindText(findings: KindFindings): string {
  const { sizes, times, fit } = findings;
  const parts = sizes.map((group) => histogramText(group, findings));
  if (times !== undefined) {
    const conclusion = times.conclusion.replaceAll('. ', '.\n');
    parts.push(`${times.file}: ${tables.timesHeading(times)}`, tableText(tables.predictionsTable(times)), conclusion);
  }
  parts.push(...tables.cutoffsTables(findings).map(tableText));
  if (fit !== undefined || sizes.length > 1) parts.push(tableText(tables.sharesTable(findings, 'All sizes')));
  if (times !== undefined) parts.push(tableText(tables.tierTimesTable(times)));
  if (times?.outliers.length) parts.push(tableText(tables.outliersTable(times, tables.scoreName(findings))));
  return parts.join('\n\n');
}

function histogramText(group: SizeFindings, findings: KindFindings): string {
  const { by = 'passes' } = findings;
  const widthFor = (scores: number): number => Math.ceil(scores / ROWS_A_TIER);
  const sections = group.before.map((span) => ({ span, bars: tables.barsOf(group, span, widthFor) }));
  const all = sections.flatMap(({ bars }) => bars);
  const tallest = Math.max(...all.map(({ density }) => density));
  const fullest = Math.max(...all.map(({ count }) => count));
  const labelWidth = Math.max(by.length, ...all.map((bar) => spanText(bar).length));
  const countWidth = Math.max('puzzles'.length, grouped(group.count).length);
  const row = (label: string, count: string, bar = ''): string =>
    `  ${label.padStart(labelWidth)}  ${count.padStart(countWidth)}  ${bar}`.trimEnd();
  // A few puzzles get a mark each, not a bar across the screen.
  const marks = (density: number): string =>
    '#'.repeat(Math.ceil((density * Math.min(fullest, LONGEST_BAR)) / tallest - 1e-9));
  const lines = sections.flatMap(({ span, bars }) => [
    `  --- ${span.tier}: ${spanText(span)} ${tables.scoreName(findings)}, ${tables.countText(span)}`,
    ...bars.map((bar) => row(spanText(bar), grouped(bar.count), marks(bar.density))),
  ]);
  return [tables.groupHeading(group), row(by, 'puzzles'), ...lines].join('\n');
}

function tableText({ title, headings, labels, rows }: tables.Table): string {
  const lines = [headings, ...rows];
  const widths = headings.map((_, at) => Math.max(...lines.map((cells) => cells[at].length)));
  const padded = (cell: string, at: number): string =>
    at < labels ? cell.padEnd(widths[at]) : cell.padStart(widths[at]);
  return [title, ...lines.map((cells) => `  ${cells.map(padded).join('  ')}`)].join('\n');
}
