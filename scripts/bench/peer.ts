// generate --style blob on one core against Simon Tatham's Pattern, from Debian's sgt-puzzles.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { mean } from 'simple-statistics';
import { PackReader } from '../../src/formats/pack/reader.js';
import { grouped } from '../../src/support/words.js';
import { printTable, takingTurns, timeNonoforge, timeProcess } from './measure.js';

/** Each count keeps its program busy for some seconds, so that start-up doesn't decide the ratio. */
const RUNS = [
  { side: 15, ours: 100_000, theirs: 25_000 },
  { side: 20, ours: 50_000, theirs: 8000 },
  { side: 30, ours: 15_000, theirs: 700 },
  { side: 40, ours: 4000, theirs: 20 },
];

/** On a shared machine the median of three still moves by a quarter. */
const ROUNDS = 7;

export default async function peer(scratch: string): Promise<void> {
  const pattern = findPattern();
  const out = join(scratch, 'blobs.json');
  const blobs = (side: number, count: number): string[] => [
    ...`generate --style blob --jobs 1 --seed bench --size ${side} --count ${count} --out`.split(' '),
    out,
  ];
  const rows: (string | number)[][] = [];
  for (const { side, ours, theirs } of RUNS) {
    const [us, them] = takingTurns(
      [
        () => timeNonoforge(blobs(side, ours)),
        () => timeProcess(pattern, ['--generate', String(theirs), `${side}x${side}#bench`]),
      ],
      ROUNDS,
    );
    const [ourRate, theirRate] = [ours / us.seconds, theirs / them.seconds];
    const ourWork = await workInPack(out, side);
    const theirWork = workInGameIds(them.stdout, side);
    rows.push([
      `${side}×${side}`,
      grouped(Math.round(ourRate)),
      grouped(Number(theirRate.toPrecision(3))),
      `${(ourRate / theirRate).toFixed(1)}×`,
      [ourWork, theirWork].map(({ filled }) => `${(100 * filled).toFixed(1)}%`).join(' / '),
      [ourWork, theirWork].map(({ runsALine }) => runsALine.toFixed(2)).join(' / '),
      `${Math.round(us.megabytes)} MB`,
    ]);
  }
  printTable(
    [
      'size',
      'nonoforge, a second',
      'Pattern, a second',
      'ratio',
      'filled, ours / theirs',
      'runs a line',
      'our peak memory',
    ],
    rows,
  );

  const [large] = takingTurns([() => timeNonoforge(blobs(100, 100))], ROUNDS);
  const { filled } = await workInPack(out, 100);
  console.log(`100×100: ${(100 / large.seconds).toFixed(1)} a second, ${(100 * filled).toFixed(1)}% filled\n`);
}

function findPattern(): string {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/games'];
  const found = folders.map((folder) => join(folder, 'sgt-pattern')).find((path) => existsSync(path));
  if (found === undefined) throw new Error('sgt-pattern is missing: install the Debian package sgt-puzzles');
  return found;
}

interface Work {
  readonly filled: number;
  readonly runsALine: number;
}

/** `runs` holds every run of one puzzle, rows and columns alike, so each cell counts twice. */
function workOf(runs: readonly number[], side: number): Work {
  return { filled: runs.reduce((sum, run) => sum + run, 0) / (2 * side * side), runsALine: runs.length / (2 * side) };
}

function meanWork(puzzles: readonly Work[]): Work {
  return {
    filled: mean(puzzles.map(({ filled }) => filled)),
    runsALine: mean(puzzles.map(({ runsALine }) => runsALine)),
  };
}

async function workInPack(path: string, side: number): Promise<Work> {
  const work: Work[] = [];
  for await (const { rows, columns } of (await PackReader.open(path)).puzzles())
    work.push(workOf([...rows, ...columns].flat(), side));
  return meanWork(work);
}

function workInGameIds(text: string, side: number): Work {
  const ids = text.trim().split('\n');
  return meanWork(ids.map((id) => workOf((id.split(':')[1].match(/\d+/g) ?? []).map(Number), side)));
}
