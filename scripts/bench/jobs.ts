// What a second core gains on runs of a few seconds, and how many jobs there are by default.
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { threadsAfforded } from '../../src/support/jobs/capacity.js';
import { grouped } from '../../src/support/words.js';
import { type Measured, printTable, takingTurns, timeNonoforge } from './measure.js';

const SECONDS = 3;
const PILOT_COUNT = 5000;
const BLOBS = 250_000;

export default function jobs(scratch: string): void {
  const generate = (options: string, count: number, jobs: number): Measured =>
    timeNonoforge([
      ...`generate ${options} --count ${count} --seed bench --jobs ${jobs} --out`.split(' '),
      join(scratch, 'pack.json'),
    ]);
  const row = (name: string, options: string, count: number, rounds: number): string[] => {
    const both = takingTurns(
      [1, 2].map((jobs) => () => generate(options, count, jobs)),
      rounds,
    );
    const costs = both.map(({ seconds, megabytes }) => `${seconds.toFixed(1)} s, ${Math.round(megabytes)} MB`);
    return [`${grouped(count)} ${name}`, ...costs, `${(both[0].seconds / both[1].seconds).toFixed(2)}×`];
  };

  // A run speeds up as it goes, so the count that takes three seconds is found in two steps.
  const rescaled = (count: number): number =>
    100 * Math.ceil((count * SECONDS) / generate('--size 20', count, 1).seconds / 100);
  const drawn = rescaled(rescaled(PILOT_COUNT));
  printTable(
    ['generate', '--jobs 1', '--jobs 2', 'ratio'],
    [row('drawn puzzles of 20×20', '--size 20', drawn, 5), row('blobs of 15×15', '--style blob --size 15', BLOBS, 3)],
  );
  console.log(`The default --jobs here is ${threadsAfforded()}, with ${availableParallelism()} cores.\n`);
}
