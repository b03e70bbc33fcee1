// Drawn puzzles of 100×100 on one core, and a request that can't be met.
import { join } from 'node:path';
import { DEFAULT_TIERS } from '../../src/core/difficulty/tiers.js';
import { printTable, timeNonoforge } from './measure.js';

const COUNT = 5;
const OUT_OF_REACH = '--tier expert --subject heart --max-changes 0';

export default function large(scratch: string): void {
  const rows = [...DEFAULT_TIERS.map(({ name }) => `--tier ${name}`), OUT_OF_REACH].map((flags) => {
    const run = `generate --jobs 1 --seed bench --size 100 --count ${COUNT} ${flags}`;
    const { seconds, stdout } = timeNonoforge([...run.split(' '), '--out', join(scratch, 'large.json')], [0, 1]);
    return [`\`${flags}\``, stdout.match(/Kept (\d+)/)?.[1] ?? stdout, seconds.toFixed(1)];
  });
  printTable([`${COUNT} puzzles of 100×100`, 'made', 'seconds in all'], rows);
}
