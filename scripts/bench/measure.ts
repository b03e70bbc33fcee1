import { spawnSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { median, sum } from 'simple-statistics';

/** A part of the benchmark. It prints its own figures, and may write to `scratch`. */
export type Benchmark = (scratch: string) => void | Promise<void>;

export interface Measured {
  readonly seconds: number;
  /** The peaks of resident memory of its Node processes, added up, in MB. */
  readonly megabytes: number;
  readonly stdout: string;
}

/** Every Node process of a run inherits this, and adds a line to the file that $PEAKS names. */
const REPORT_PEAK = `data:text/javascript,${encodeURIComponent(
  `import { appendFileSync } from 'node:fs'; import { isMainThread } from 'node:worker_threads';
   if (isMainThread) process.on('exit', () => appendFileSync(process.env.PEAKS, process.resourceUsage().maxRSS + ' '));
   // The models' processes are ended by a signal, which would skip that.
   if (process.send) process.on('SIGTERM', () => process.exit());`,
)}`;
const PEAKS = join(tmpdir(), `nonoforge-peaks-${process.pid}`);

/** Times a whole process, which must exit with one of `allowed`. */
export function timeProcess(program: string, words: readonly string[], allowed: readonly number[] = [0]): Measured {
  writeFileSync(PEAKS, '');
  const started = performance.now();
  const result = spawnSync(program, words, {
    encoding: 'utf8',
    maxBuffer: 2 ** 29,
    stdio: ['ignore', 'pipe', 'pipe'],
    env: { ...process.env, PEAKS, NODE_OPTIONS: `--import=${REPORT_PEAK}` },
  });
  const seconds = (performance.now() - started) / 1000;
  const kilobytes = sum(readFileSync(PEAKS, 'utf8').split(' ').map(Number));
  rmSync(PEAKS);
  if (result.status === null || !allowed.includes(result.status)) {
    throw new Error(`${program} ${words.join(' ')} failed: ${result.error?.message ?? result.stderr}`);
  }
  return { seconds, megabytes: kilobytes / 1024, stdout: result.stdout };
}

export function timeNode(words: readonly string[], allowed?: readonly number[]): Measured {
  return timeProcess(process.execPath, words, allowed);
}

/** Times the built command. `words` is a list, or a string to split at spaces. */
export function timeNonoforge(words: string | readonly string[], allowed?: readonly number[]): Measured {
  return timeNode(['dist/cli/main.js', ...(typeof words === 'string' ? words.split(' ') : words)], allowed);
}

/** Runs the rivals in turn, so that a slow spell of the machine hits them alike. Gives median time and peak memory. */
export function takingTurns(rivals: readonly (() => Measured)[], rounds = 5): Measured[] {
  const results = Array.from({ length: rounds }, () => rivals.map((rival) => rival()));
  return rivals.map((_, rival) => ({
    seconds: median(results.map((round) => round[rival].seconds)),
    megabytes: Math.max(...results.map((round) => round[rival].megabytes)),
    stdout: results[0][rival].stdout,
  }));
}

/** Prints a Markdown table, ready for docs/performance.md. */
export function printTable(header: readonly string[], rows: readonly (readonly (string | number)[])[]): void {
  for (const cells of [header, header.map(() => '---'), ...rows]) console.log(`| ${cells.join(' | ')} |`);
  console.log();
}
