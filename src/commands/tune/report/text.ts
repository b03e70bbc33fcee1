import { formatSize, sideOf } from '../../../core/puzzle/size.js';
import { badOption } from '../../../support/errors.js';
import { aligned, counted, grouped } from '../../../support/words.js';
import type { KindFindings, SizeFindings, TierSpan, TimesFindings, TuningFindings } from '../findings.js';

/** What `tune` prints: the cut-offs, the puzzles that they move, and what the times say. */
export function tuningText(findings: TuningFindings): string {
  if (!Array.isArray(findings?.sizes)) throw badOption('tuningText', 'the result of tune', findings);
  const kinds = findings.colour === undefined ? [findings] : [findings, findings.colour];
  const named = kinds.some(({ coloured }) => coloured);
  return kinds.flatMap((kind) => [...(named ? [kindName(kind)] : []), ...answerOf(kind)]).join('\n\n');
}

export function kindName({ coloured }: KindFindings): string {
  return coloured ? 'Puzzles of several colours' : 'Black-and-white puzzles';
}

/** Sizes are grouped by their number of cells, whatever their shape. */
export function sizeName({ size, range }: Pick<SizeFindings, 'size' | 'range'>): string {
  if (range === undefined) return formatSize(size);
  const side = Math.round(sideOf(size));
  const [least, most] = [range.smallest, range.largest].map(({ width, height }) => width * height);
  return `about ${side}x${side} (${least}-${most} cells)`;
}

function percent(share: number): string {
  return share > 0 && share < 0.005 ? '<1%' : `${Math.round(100 * share)}%`;
}

function spanText({ least, most }: Pick<TierSpan, 'least' | 'most'>): string {
  return most === undefined ? `${least}+` : least === most ? `${least}` : `${least}-${most}`;
}

/** Leaves out the columns that are empty under their heading. */
function table(title: string, headings: string[], rows: (string | false | undefined)[][]): string {
  const filled = (_: unknown, at: number): boolean => rows.some((cells) => cells[at]);
  const lines = [headings, ...rows].map((cells) => cells.filter(filled).map((cell) => cell || ''));
  return [title, ...aligned(lines)].join('\n  ').trimEnd();
}

function titleOf({ sizes, fit, remeasured, by }: KindFindings): string {
  if (fit === undefined) return `Current tiers${remeasured ? `, matched on ${by ?? 'passes'}` : ''}`;
  if (fit.by === 'shares') return 'New cut-offs, fitted to the shares';
  const moved =
    remeasured || sizes.some(({ before, after }) => after?.some(({ most }, at) => most !== before[at].most));
  return moved ? "New cut-offs, fitted to players' times" : "Players' times give no reason to move any cut-off";
}

export function answerOf(findings: KindFindings): string[] {
  const { sizes, fit, before, puzzles, times, remeasured, by = 'passes' } = findings;
  const cutoffs = sizes.flatMap((group) =>
    (group.after ?? group.before).map((span, at) => {
      const old = fit && !remeasured && group.before.find(({ tier }) => tier === span.tier);
      const support = span.supported ? spanText(span.supported) : span.most !== undefined && 'too few times to tell';
      const spans = [old && spanText(old), spanText(span), percent(span.share), fit?.by === 'times' && support];
      return [at === 0 && sizeName(group), span.tier, ...spans];
    }),
  );
  const headings = ['size', 'tier', `old ${by}`, fit ? `new ${by}` : by, 'share', 'could end at'];
  const blocks = [table(titleOf(findings), headings, cutoffs)];
  if (fit !== undefined) {
    const changed = `${grouped(fit.changed)} of ${counted(puzzles, 'puzzle')} change${fit.changed === 1 ? 's' : ''} tier.`;
    const moves = fit.moves.map(({ from, to, count }) => [from, to, grouped(count)]);
    blocks.push(table(changed, ['from', 'to', 'puzzles'], moves));
  }
  const totals = (fit?.tiers ?? before).map(({ tier, share, count }, at) => {
    const shares = [fit && before.find((old) => old.tier === tier)?.share, fit?.tiers[at].asked, share];
    return [tier, ...shares.map((each) => each !== undefined && percent(each)), grouped(count)];
  });
  if (sizes.length > 1) blocks.push(table('All sizes', ['tier', 'before', 'asked', 'share', 'puzzles'], totals));
  return times ? [...blocks, timesText(times)] : blocks;
}

function timesText({ conclusion, plays, puzzles, players, hinted, skipped }: TimesFindings): string {
  const unusable = skipped.reduce((sum, { rows }) => sum + rows.length, 0);
  return [
    conclusion.replaceAll('. ', '.\n'),
    `That rests on ${counted(plays, 'play')} of ${counted(puzzles, 'puzzle')}, ${counted(unusable, 'row')} skipped.`,
    ...(hinted > 0 ? [`Left out ${counted(hinted, 'play')} that used hints.`] : []),
    players === undefined
      ? 'Too few rows name a player who came back, so hard puzzles look easier if the best players choose them.'
      : `The times allow for the speeds of ${counted(players, 'player')}.`,
  ].join('\n');
}
