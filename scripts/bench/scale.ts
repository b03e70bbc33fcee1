// A million puzzles, and start-up.
import { join } from 'node:path';
import { type Measured, printTable, takingTurns, timeNode, timeNonoforge } from './measure.js';

export default function scale(scratch: string): void {
  const pack = (count: number): string => join(scratch, `${count}.json`);
  const generate = (count: number): Measured =>
    timeNonoforge([
      ...`generate --style blob --size 15 --seed bench --count ${count}`.split(' '),
      '--out',
      pack(count),
    ]);

  const commands: Record<string, (count: number) => Measured> = {
    generate,
    check: (count) => timeNonoforge(['check', pack(count)]),
    'pack --sort effort': (count) => timeNonoforge(['pack', pack(count), '--sort', 'effort', '--out', pack(0)]),
  };
  const rows = Object.entries(commands).map(([name, run]) => {
    const [small, large] = [run(100_000), run(1_000_000)];
    const ratio = large.seconds / small.seconds / 10;
    return [
      `\`${name}\``,
      `${large.seconds.toFixed(1)} s`,
      `${Math.round(large.megabytes)} MB`,
      `${ratio.toFixed(2)}×`,
    ];
  });
  printTable(['1,000,000 blobs of 15×15', 'time', 'peak memory', 'time a puzzle against a run of 100,000'], rows);

  const calls = ['--help', `generate --count 1 --seed bench --out ${pack(1)}`];
  const [bare, help, one] = takingTurns(
    [() => timeNode(['-e', '0']), ...calls.map((call) => () => timeNonoforge(call))],
    31,
  );
  const against = ({ seconds }: Measured): string => `${(seconds / bare.seconds).toFixed(1)}×`;
  console.log(`Against node -e 0: --help ${against(help)}, one puzzle ${against(one)}\n`);
}
