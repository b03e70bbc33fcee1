import { escapeMarkup } from '../../../support/markup.js';
import { counted, grouped, timeText } from '../../../support/words.js';
import { type SizeFindings, spanText, type TierSpan, type TimedGroup } from '../findings.js';
import { barsOf, groupName, percent, wholePercent } from './tables.js';

const WIDTH = 520;
const LEFT = 54;
const RIGHT = WIDTH - 18;
const PLOT_HEIGHT = 170;
const STRIP_HEIGHT = 22;
const AXIS_HEIGHT = 38;
/** About how wide a character of a strip's label is. */
const CHARACTER_WIDTH = 6.3;
const MOST_BARS = 80;
const MOST_DOTS = 1500;
/** Blue through amber to purple: told apart with any colour vision, and dark enough to carry white text. */
const RAMP = [
  [43, 123, 186],
  [27, 135, 115],
  [181, 106, 8],
  [160, 55, 125],
];

export function tierColour(index: number, tierCount: number): string {
  const at = (index * (RAMP.length - 1)) / Math.max(1, tierCount - 1);
  const [from, to] = [RAMP[Math.floor(at)], RAMP[Math.ceil(at)]];
  return `rgb(${from.map((part, channel) => Math.round(part + (to[channel] - part) * (at % 1))).join()})`;
}

type Scale = (value: number) => number;

function scale(from: number, to: number, start: number, end: number): Scale {
  return (value) => Math.round(10 * (start + ((value - from) / (to - from)) * (end - start))) / 10;
}

/** Round whole numbers from `least` to `most`, at most about `count` of them. */
function ticks(least: number, most: number, count: number): number[] {
  const rough = Math.max(1, (most - least) / count);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.ceil(least / step);
  return Array.from({ length: Math.floor(most / step) - first + 1 }, (_, index) => (first + index) * step);
}

interface Strip {
  readonly label: string;
  readonly spans: readonly TierSpan[];
}

/** What both plots share: the score along the bottom, and the tiers as strips along the top with their cut-offs drawn down. */
class ScorePlot {
  readonly x: Scale;
  readonly top: number;
  readonly bottom: number;
  private readonly least: number;
  private readonly most: number;

  constructor(
    private readonly name: string,
    scores: readonly number[],
    private readonly strips: readonly Strip[],
  ) {
    const cutoffs = strips.flatMap(({ spans }) => spans.slice(1).flatMap(({ least }) => [least - 1, least]));
    const shown = [...scores, ...cutoffs];
    this.least = Math.max(Math.min(1, ...scores), Math.floor(Math.min(...shown)) - 1);
    this.most = Math.ceil(Math.max(...shown)) + 1;
    this.x = scale(this.least - 0.5, this.most + 0.5, LEFT, RIGHT);
    this.top = strips.length * STRIP_HEIGHT + 12;
    this.bottom = this.top + PLOT_HEIGHT;
  }

  /** The part of the plot that a tier covers. */
  edges({ least, most = this.most }: TierSpan): [number, number] {
    return [this.x(Math.max(least, this.least) - 0.5), this.x(most + 0.5)];
  }

  svg(description: string, yLabel: string, yTicks: readonly (readonly [number, string])[], marks: string[]): string {
    const { x, top, bottom } = this;
    const current = this.strips[this.strips.length - 1].spans;
    const parts = [
      ...yTicks.map(
        ([y, label]) => `<path class="grid" d="M${LEFT} ${y}H${RIGHT}"/>${text(LEFT - 6, y + 4, label, 'end')}`,
      ),
      ...this.strips.map((strip, row) => this.strip(strip, row * STRIP_HEIGHT)),
      ...current.slice(1).map(({ least }) => `<path class="cut" d="M${x(least - 0.5)} ${top - 12}V${bottom}"/>`),
      ...marks,
      `<path class="axis" d="M${LEFT} ${bottom}H${RIGHT}"/>`,
      ...ticks(this.least, this.most, this.most < 100 ? 16 : 8).map((score) =>
        text(x(score), bottom + 15, String(score), 'middle'),
      ),
      text((LEFT + RIGHT) / 2, bottom + 32, this.name, 'middle'),
      `<g transform="translate(10 ${(top + bottom) / 2}) rotate(-90)">${text(0, 0, yLabel, 'middle')}</g>`,
    ];
    const box = `0 0 ${WIDTH} ${bottom + AXIS_HEIGHT}`;
    return `<svg viewBox="${box}" role="img" aria-label="${escapeMarkup(description)}">${parts.join('')}</svg>`;
  }

  private strip({ label, spans }: Strip, y: number): string {
    const blocks = spans.map((span, index) => {
      const [left, right] = this.edges(span);
      const share = wholePercent(span.share);
      const words = [`${span.tier} ${share}`, span.tier, share].find(
        (all) => all.length * CHARACTER_WIDTH < right - left - 4,
      );
      const box = `x="${left + 0.5}" y="${y}" width="${Math.max(0.5, right - left - 1).toFixed(1)}" height="${STRIP_HEIGHT - 3}"`;
      const tip = `<title>${escapeMarkup(`${span.tier}: ${spanText(span)} ${this.name}, ${percent(span.share)}`)}</title>`;
      const name = text((left + right) / 2, y + 13.5, words ?? '', 'middle');
      return `<g class="strip">${tip}<rect ${box} rx="3" fill="${tierColour(index, spans.length)}"/>${name}</g>`;
    });
    return text(LEFT - 6, y + 13.5, label, 'end') + blocks.join('');
  }
}

function text(x: number, y: number, words: string, anchor: 'middle' | 'end'): string {
  return `<text x="${x.toFixed(1)}" y="${y.toFixed(1)}" text-anchor="${anchor}">${escapeMarkup(words)}</text>`;
}

export function histogramPlot(group: SizeFindings, name: string): string {
  const { histogram, before, after } = group;
  const strips =
    after && before.length > 1
      ? [
          { label: 'before', spans: before },
          { label: 'after', spans: after },
        ]
      : [{ label: 'tiers', spans: after ?? before }];
  const plot = new ScorePlot(name, [histogram[0].passes, histogram[histogram.length - 1].passes], strips);
  const spans = after ?? before;
  const width = Math.ceil((histogram[histogram.length - 1].passes - histogram[0].passes + 1) / MOST_BARS);
  const filled = spans.flatMap((span, index) =>
    barsOf(group, span, () => width).flatMap((bar) =>
      bar.count > 0 ? [{ ...bar, colour: tierColour(index, spans.length) }] : [],
    ),
  );
  const tallest = Math.max(...filled.map(({ count }) => count));
  const y = scale(0, tallest, plot.bottom, plot.top);
  const bars = filled.map(({ least, most, count, colour }) => {
    // A single puzzle in a long tail stays visible.
    const shape = `M${plot.x(least - 0.42)} ${plot.bottom}V${Math.min(y(count), plot.bottom - 1.5)}H${plot.x(most + 0.42)}V${plot.bottom}`;
    const tip = `${spanText({ least, most })} ${name}: ${counted(count, 'puzzle')}`;
    return `<path d="${shape}" fill="${colour}"><title>${tip}</title></path>`;
  });
  const yTicks = ticks(0, tallest, 5).map(
    (count) => [y(count), count >= 10_000 ? `${count / 1000}k` : grouped(count)] as const,
  );
  return plot.svg(`Puzzles by ${name} at ${groupName(group)}`, 'puzzles', yTicks, bars);
}

const ROUND_SECONDS = [1, 2, 5, 10, 20, 30, 60, 120, 180, 300, 600, 1200, 1800, 3600, 7200, 18_000, 86_400];
const LEAST_TICK_GAP = 15;

/** A dot for each puzzle, on a logarithmic scale of time, and a line at each tier's median. */
export function timesPlot(group: TimedGroup, name: string): string {
  const { tiers } = group;
  const stride = Math.ceil(group.points.length / MOST_DOTS);
  const points = group.points.filter((_, index) => index % stride === 0);
  const plot = new ScorePlot(
    name,
    points.map(({ passes }) => passes),
    [{ label: 'tiers', spans: tiers }],
  );
  const logs = [...points, ...tiers].flatMap(({ seconds }) => (seconds === undefined ? [] : [Math.log(seconds)]));
  const linear = scale(Math.min(...logs) - 0.35, Math.max(...logs) + 0.35, plot.bottom, plot.top);
  const y: Scale = (seconds) => linear(Math.log(seconds));
  const colours = new Map(tiers.map(({ tier }, index) => [tier, tierColour(index, tiers.length)]));
  const dots = points.map(({ passes, seconds, tier }, index) => {
    // Dots that tie are spread sideways, by steps of the golden ratio.
    const spread = group.range === undefined ? 0.5 * (((index * 0.618) % 1) - 0.5) : 0;
    return `<circle cx="${plot.x(passes + spread)}" cy="${y(seconds)}" r="3" fill="${colours.get(tier)}"/>`;
  });
  const medians = tiers.map((span) => {
    const [left, right] = plot.edges(span);
    return span.seconds === undefined ? '' : `<path class="median" d="M${left + 2} ${y(span.seconds)}H${right - 2}"/>`;
  });
  const yTicks: [number, string][] = [];
  for (const seconds of ROUND_SECONDS) {
    const below = yTicks.at(-1)?.[0] ?? plot.bottom + LEAST_TICK_GAP;
    if (y(seconds) >= plot.top && y(seconds) <= below - LEAST_TICK_GAP) yTicks.push([y(seconds), timeText(seconds)]);
  }
  return plot.svg(`Median time against ${name} at ${groupName(group)}`, 'median time', yTicks, [...dots, ...medians]);
}
