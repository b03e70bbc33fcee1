import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Pack } from '../../src/index.js';
import { seededRandom } from '../../src/support/random.js';
import { grouped } from '../../src/support/words.js';
import { type Benchmark, printTable, timeNonoforge } from './measure.js';

const PLAYS_A_PLAYER = 20;

/** A log in which time is proportional to passes, and faster players choose harder puzzles. */
function logOf({ puzzles }: Pack, plays: number): string {
  const random = seededRandom('plays');
  const rising = puzzles.toSorted((a, b) => a.difficulty.passes - b.difficulty.passes);
  const rows = Array.from({ length: plays }, (_, at) => {
    const player = Math.floor(at / PLAYS_A_PLAYER);
    const skill = (player * PLAYS_A_PLAYER) / plays;
    const { id, difficulty } = rising[Math.floor(rising.length * (0.7 * skill + 0.3 * random()))];
    return `${id},${Math.round((60 * difficulty.passes * (0.5 + random())) / (1 + 2 * skill))},p${player}\n`;
  });
  return `id,seconds,player\n${rows.join('')}`;
}

/** How the time and memory of `tune` grow with its log, and with its pack. */
const tune: Benchmark = (scratch) => {
  const [pack, log, out, report] = ['tune.json', 'plays.csv', 'tiers.json', 'r.html'].map((name) =>
    join(scratch, name),
  );
  const make = (count: number) =>
    timeNonoforge([...`generate --style blob --size 10 --count ${count} --seed bench --out`.split(' '), pack]);
  const run = (...words: string[]) =>
    timeNonoforge(['tune', pack, ...words, '--jobs', '1', '--out', out, '--report', report]);

  make(2000);
  const logs = [250_000, 500_000, 1_000_000].map((plays) => {
    writeFileSync(log, logOf(JSON.parse(readFileSync(pack, 'utf8')), plays));
    const { seconds, megabytes, stdout } = run('--times', log, '--json');
    const factor = (2 ** JSON.parse(stdout).times.power).toFixed(2);
    return [grouped(plays), grouped(plays / PLAYS_A_PLAYER), seconds.toFixed(1), Math.round(megabytes), factor];
  });
  printTable(['tune --times: plays of 2,000 puzzles', 'players', 'seconds', 'peak MB', 'factor (2 is right)'], logs);

  const packs = [2000, 1_000_000].map((count) => {
    make(count);
    const { seconds, megabytes } = run('--shares', '40,30,20,10');
    return [grouped(count), seconds.toFixed(1), Math.round(megabytes)];
  });
  printTable(['tune --shares --report, 10×10, one thread', 'seconds', 'peak MB'], packs);
};

export default tune;
