import { basename } from 'node:path';
import { median } from 'simple-statistics';
import { MEASURE_NAMES } from '../../core/difficulty/scales.js';
import {
  DEFAULT_TIERS,
  editableDefaults,
  haveSameNames,
  type Tiers,
  tiersOfKind,
  withColourTiers,
} from '../../core/difficulty/tiers.js';
import { resolveTiers } from '../../formats/pack/tiers-option.js';
import { openPuzzles } from '../../formats/read-puzzles.js';
import { NonoforgeError } from '../../support/errors.js';
import { chooseName } from '../../support/options.js';
import { proveFiles } from '../shared/prove-files.js';
import type { KindFindings, TuningFindings } from './findings.js';
import { parseShares } from './fit/shares.js';
import { type Measured, prove } from './measure-task.js';
import type { TuneOptions } from './options.js';
import { Matcher } from './plays/matcher.js';
import { type Plays, readPlays } from './plays/read-plays.js';
import { skippedText } from './plays/skipped-rows.js';
import type { DateOrder } from './plays/typed-dates.js';
import { Survey } from './survey.js';
import { type KindTuning, tuneKind } from './tune-kind.js';

/** A share this far from the one asked for earns a word on why. */
const NOTABLE_MISS = 0.1;

export interface Tuning {
  readonly findings: TuningFindings;
  /** Each kind of puzzle that there was, black and white first. */
  readonly kinds: readonly KindTuning[];
  /** The fitted tiers, or else the starting ones, in a form that a file can hold. */
  readonly tiers: Tiers;
  /** False for times that gave no fit, which must not replace an earlier tuning with the starting tiers. */
  readonly worthSaving: boolean;
}

/** Surveys the puzzles, and fits the cut-offs of each kind to the shares, or else to the times. */
export async function tuneTiers(paths: readonly string[], options: TuneOptions): Promise<Tuning> {
  const { times } = options;
  const start = await resolveTiers(options);
  const by = options.by === undefined ? undefined : chooseName('--by', options.by, MEASURE_NAMES);
  const dateOrder =
    options.dateOrder === undefined ? undefined : chooseName('--date-order', options.dateOrder, ['dmy', 'mdy']);
  const typed = options.shares === undefined ? undefined : parseShares(options.shares, start);
  const total = Number((typed ?? []).reduce((sum, { share }) => sum + share, 0).toFixed(6));
  const shares = typed?.map(({ name, share }) => ({ name, share: share / total }));

  const matcher = times === undefined ? undefined : new Matcher(await readPlays(times));
  const survey = new Survey(start, by);
  const open = async (path: string) => ({
    file: await openPuzzles(path, options),
    rules: options.report !== undefined,
  });
  for await (const { results } of proveFiles(prove, paths, open, options)) {
    for (const puzzle of results) {
      survey.add(puzzle);
      if (typeof puzzle !== 'string') matcher?.offer(puzzle);
    }
  }
  if (survey.puzzles === 0) {
    throw new NonoforgeError([`${options.inputs.join(', ')}: no puzzles to tune on`, ...survey.warnings()].join('\n'));
  }
  const played = [...(matcher ? timesOf(matcher, dateOrder) : [])].map(([puzzle, seconds]) => ({
    ...puzzle,
    ...survey.scored(puzzle),
    seconds: median(seconds),
    plays: seconds.length,
  }));
  const [mono, colour] = [false, true].map((coloured) => {
    const bins = survey.bins(coloured);
    const own = played.filter(({ hues }) => (hues !== undefined) === coloured);
    const plays = matcher && { file: matcher.file, played: own };
    return bins.length === 0 ? undefined : tuneKind(bins, tiersOfKind(start, coloured), { shares, plays });
  });
  const kinds = [mono, colour].filter((kind) => kind !== undefined);
  const warnings = [
    ...(typed ? oddTotal(total) : []),
    ...survey.warnings(),
    ...playsWarnings(matcher?.file),
    ...new Set(kinds.flatMap(({ findings }) => missedShares(findings))),
  ];
  return {
    findings: { ...kinds[0].findings, colour: kinds[1]?.findings, warnings },
    kinds,
    tiers: joinKinds(start === DEFAULT_TIERS ? editableDefaults() : start, mono?.fitted, colour?.fitted),
    worthSaving: times === undefined || kinds.some(({ fitted }) => fitted !== undefined),
  };
}

/** A kind that was not fitted keeps its starting cut-offs, or takes the other's where the tiers have new names. */
function joinKinds(start: Tiers, mono: Tiers | undefined, colour: Tiers | undefined): Tiers {
  if (colour !== undefined) return withColourTiers(mono ?? (haveSameNames(start, colour) ? start : colour), colour);
  if (mono === undefined) return start;
  return start[0].colour && haveSameNames(start, mono) ? withColourTiers(mono, tiersOfKind(start, true)) : mono;
}

function timesOf(matcher: Matcher, dateOrder: DateOrder | undefined): Map<Measured, number[]> {
  const times = matcher.timesByPuzzle(dateOrder);
  if (times.size > 0) return times;
  const { name, skipped } = matcher.file;
  const reasons = skipped.groups().map(skippedText);
  const cause =
    reasons.length === 0 ? 'there are no rows under the header' : 'no row gives a time for one of these puzzles';
  throw new NonoforgeError([`${name}: ${cause}`, ...reasons].join('\n'));
}

/** The report holds these too, so they name the file without its folder. */
function playsWarnings(plays: Plays | undefined): string[] {
  if (plays === undefined) return [];
  return [...plays.notes, ...plays.skipped.groups().map(skippedText)].map((text) => `${basename(plays.name)}: ${text}`);
}

function missedShares({ fit, by = 'passes' }: KindFindings): string[] {
  const missed = fit?.tiers.some(({ share, asked = share }) => Math.abs(share - asked) > NOTABLE_MISS);
  return missed ? [`Some shares are far from those asked for: puzzles that tie on ${by} cannot be parted`] : [];
}

/** Percentages and fractions are both usual. */
function oddTotal(total: number): string[] {
  const whole = Math.abs(total - 100) <= 1 || Math.abs(total - 1) <= 0.01;
  return whole ? [] : [`--shares: they add up to ${total}, not 100, and are taken as proportions`];
}
