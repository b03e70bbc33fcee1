import { basename } from 'node:path';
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
import { prove } from './measure-task.js';
import type { TuneOptions } from './options.js';
import { Matcher } from './plays/matcher.js';
import { readPlays, skippedText } from './plays/read-plays.js';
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
}

/** Surveys the puzzles, and fits the cut-offs of each kind to the shares, or else to the times. */
export async function tuneTiers(paths: readonly string[], options: TuneOptions): Promise<Tuning> {
  const start = await resolveTiers(options);
  const by = options.by === undefined ? undefined : chooseName('--by', options.by, MEASURE_NAMES);
  const dateOrder =
    options.dateOrder === undefined ? undefined : chooseName('--date-order', options.dateOrder, ['dmy', 'mdy']);
  const typed = options.shares === undefined ? undefined : parseShares(options.shares, start);
  const total = Number((typed ?? []).reduce((sum, { share }) => sum + share, 0).toFixed(6));
  const shares = typed?.map(({ name, share }) => ({ name, share: share / total }));

  const log = options.times === undefined ? undefined : await readPlays(options.times);
  const matcher = log && new Matcher(log);
  const survey = new Survey(start, by);
  const rules = options.report !== undefined;
  const open = async (path: string) => ({ file: await openPuzzles(path, options), rules });
  for await (const { results } of proveFiles(prove, paths, open, options)) {
    for (const puzzle of results) {
      survey.add(puzzle);
      if (typeof puzzle !== 'string') matcher?.offer(puzzle);
    }
  }
  const binsOfKinds = [survey.bins(false), survey.bins(true)];
  if (binsOfKinds.every((bins) => bins.length === 0)) {
    throw new NonoforgeError([`${options.inputs.join(', ')}: no puzzles to tune on`, ...survey.warnings()].join('\n'));
  }
  const played = [...(matcher?.playsByPuzzle(dateOrder) ?? [])]
    .map(([puzzle, plays]) => ({ ...puzzle, ...survey.scored(puzzle), plays }))
    .sort((a, b) => a.fingerprint - b.fingerprint);
  const [mono, colour] = binsOfKinds.map((bins) => {
    const coloured = bins[0]?.coloured;
    const own = played.filter(({ hues }) => (hues !== undefined) === coloured);
    return bins.length === 0 ? undefined : tuneKind(bins, tiersOfKind(start, coloured), own, shares, log);
  });
  const kinds = [mono, colour].filter((kind) => kind !== undefined);
  const remarks = log ? [...log.notes, ...log.skippedByReason().map(skippedText)] : [];
  // Percentages and fractions are both usual.
  const oddTotal = typed && Math.abs(total - 100) > 1 && Math.abs(total - 1) > 0.01;
  const warnings = [
    ...(oddTotal ? [`--shares: they add up to ${total}, not 100, and are taken as proportions`] : []),
    ...survey.warnings(),
    // The report holds these too, so they name the file without its folder.
    ...remarks.map((text) => `${basename(log?.name ?? '')}: ${text}`),
    ...new Set(kinds.flatMap(({ findings }) => missedShares(findings))),
  ];
  return {
    findings: { ...kinds[0].findings, colour: kinds[1]?.findings, warnings },
    kinds,
    tiers: joinKinds(start === DEFAULT_TIERS ? editableDefaults() : start, mono?.fitted, colour?.fitted),
  };
}

/** A kind that was not fitted keeps its starting cut-offs, or takes the other's where the tiers have new names. */
function joinKinds(start: Tiers, mono: Tiers | undefined, colour: Tiers | undefined): Tiers {
  if (colour !== undefined) return withColourTiers(mono ?? (haveSameNames(start, colour) ? start : colour), colour);
  if (mono === undefined) return start;
  return start[0].colour && haveSameNames(start, mono) ? withColourTiers(mono, tiersOfKind(start, true)) : mono;
}

function missedShares({ fit, by = 'passes' }: KindFindings): string[] {
  const missed = fit?.tiers.some(({ share, asked = share }) => Math.abs(share - asked) > NOTABLE_MISS);
  return missed ? [`Some shares are far from those asked for: puzzles that tie on ${by} cannot be parted`] : [];
}
