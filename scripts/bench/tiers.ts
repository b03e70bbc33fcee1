// Steering to each tier, in the default style on one core.
import { join } from 'node:path';
import { DEFAULT_TIERS } from '../../src/core/difficulty/tiers.js';
import { grouped } from '../../src/support/words.js';
import { printTable, takingTurns, timeNonoforge } from './measure.js';

const SIDES = [10, 15, 20, 30];
const COUNT = 100;

export default function tiers(scratch: string): void {
  const rows = DEFAULT_TIERS.map(({ name }) => {
    const runs = SIDES.map((side) => `generate --jobs 1 --seed bench --count ${COUNT} --size ${side} --tier ${name}`);
    const rivals = runs.map((run) => () => timeNonoforge([...run.split(' '), '--out', join(scratch, 'tier.json')]));
    return [name, ...takingTurns(rivals, 3).map(({ seconds }) => grouped(Math.round(COUNT / seconds)))];
  });
  printTable(['puzzles a second', ...SIDES.map((side) => `${side}×${side}`)], rows);
}
