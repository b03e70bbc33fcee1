import { passRanges, type Tiers } from '../../../core/difficulty/tiers.js';
import { type Size, sideOf } from '../../../core/puzzle/size.js';
import { groupBy } from '../../../support/group-by.js';
import { escapeMarkup } from '../../../support/markup.js';
import { grouped, timeText } from '../../../support/words.js';
import type { SizeFindings } from '../findings.js';
import { type Group, scoreAt, totalOf } from '../fit/groups.js';
import type { Timed } from '../fit/timed-cutoffs.js';

const [LEFT, RIGHT, TOP, BOTTOM, STRIP_HEIGHT] = [54, 510, 50, 220, 21];
/** About how wide a character of a strip's label is. */
const CHARACTER_WIDTH = 6.5;
const MOST_BARS = 80;
const MOST_DOTS = 1500;
/** Told apart with any colour vision, and dark enough to carry white text. */
const COLOURS = ['#2b7bba', '#1b8773', '#b56a08', '#a0377d'];

/** The tiers to show along the top of a plot, by their labels. */
export type Strips = Readonly<Record<string, Tiers>>;
/** A bar `width` scores wide, or a dot with a `tip`. */
type Mark = { score: number; value: number; width?: number; tip?: string };

/** Puts the values from `least` to `most` between two places, with a few round whole numbers to label. */
function axis(least: number, most: number, start: number, end: number) {
  const rough = Math.max(1, (most - least) / 8);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.ceil(least / step);
  const ticks = Array.from({ length: Math.floor(most / step) - first + 1 }, (_, index) => (first + index) * step);
  return [(value: number) => Math.round(start + ((value - least) / (most - least)) * (end - start)), ticks] as const;
}

function text(x: number, y: number, words: string, anchor = 'middle'): string {
  return `<text x="${x}" y="${y}" text-anchor="${anchor}">${escapeMarkup(words)}</text>`;
}

/** The marks by score, under a strip for each set of tiers. The last one's cut-offs are drawn down. */
function plot(size: Size, strips: Strips, marks: Mark[], label: (value: number) => string): string {
  const rows = Object.entries(strips).map(([name, tiers]) => ({ name, tiers, spans: passRanges(sideOf(size), tiers) }));
  const cutoffs = rows.flatMap(({ spans }) => spans.slice(1).map(({ least }) => least));
  const scores = [...cutoffs, ...marks.map(({ score }) => score)];
  const [x, across] = axis(Math.min(...scores) - 2, Math.max(...scores) + 1, LEFT, RIGHT);
  const values = marks.map(({ value }) => value);
  const floor = marks[0].width ? 0 : Math.floor(Math.min(...values));
  const [y, up] = axis(floor, Math.floor(Math.max(...values)) + 1, BOTTOM, TOP);
  const blocks = rows.flatMap(({ name, tiers, spans }, row) =>
    spans.map(({ least, most }, at) => {
      const [top, left, right] = [row * STRIP_HEIGHT, at === 0 ? LEFT : x(least - 0.5), Math.min(RIGHT, x(most + 0.5))];
      const box = `<path d="M${left} ${top}H${right}v${STRIP_HEIGHT - 3}H${left}" fill="${COLOURS[at % COLOURS.length]}"/>`;
      const words = tiers[at].name.slice(0, (right - left) / CHARACTER_WIDTH);
      const cut = row === rows.length - 1 ? `<path class="cut" d="M${left} ${top}V${BOTTOM}"/>` : '';
      const edge = at === 0 ? text(LEFT - 6, top + 13, name, 'end') : cut;
      return `${edge}<g class="strip">${box}${text((left + right) / 2, top + 13, words)}</g>`;
    }),
  );
  const grid = up.map(
    (at) => `<path class="grid" d="M${LEFT} ${y(at)}H${RIGHT}"/>${text(LEFT - 6, y(at) + 4, label(at), 'end')}`,
  );
  const labels = across.map((score) => text(x(score), BOTTOM + 15, grouped(score)));
  const drawn = marks.map(({ score, value, width = 0, tip }) => {
    if (tip)
      return `<circle class="mark" cx="${x(score)}" cy="${y(value)}" r="3"><title>${escapeMarkup(tip)}</title></circle>`;
    // A single puzzle in a long tail stays visible.
    return `<path class="mark" d="M${x(score - 0.4)} ${BOTTOM}V${Math.min(y(value), BOTTOM - 2)}H${x(score + width - 0.6)}V${BOTTOM}"/>`;
  });
  return `<svg viewBox="0 0 ${RIGHT + 20} ${BOTTOM + 20}">${[grid, labels, blocks, drawn].flat().join('')}</svg>`;
}

export function histogramPlot({ size, histogram }: SizeFindings, strips: Strips): string {
  const least = histogram[0].passes;
  const width = Math.ceil((histogram[histogram.length - 1].passes - least + 1) / MOST_BARS);
  const tied = groupBy(histogram, ({ passes }) => passes - ((passes - least) % width));
  const bars = [...tied].map(([score, all]) => ({ score, value: totalOf(all), width }));
  return plot(size, strips, bars, grouped);
}

/** A dot for each puzzle, which names it when pointed at. The scale of time is in doublings of a minute. */
export function timesPlot({ size, members }: Group<Timed & { id: string; title?: string }>, strips: Strips): string {
  const shown = members.filter((_, at) => at % Math.ceil(members.length / MOST_DOTS) === 0);
  const dots = shown.map((puzzle): Mark => {
    const seconds = Math.exp(puzzle.log);
    const tip = `${puzzle.title ?? 'Puzzle'} ${puzzle.id}: ${timeText(seconds)}`;
    return { score: scoreAt(size, puzzle), value: Math.log2(seconds / 60), tip };
  });
  return plot(size, strips, dots, (doublings) => timeText(60 * 2 ** doublings));
}
