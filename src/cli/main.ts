#!/usr/bin/env node
import { constants } from 'node:os';
import { EXIT } from '../commands/shared/command.js';
import { runCommandLine } from './run.js';

const interruption = new AbortController();

/** Aborting removes temporary files and the progress bar there and then, so the process can end at once. */
function stop(exitCode: number, cause?: string): never {
  interruption.abort();
  if (cause !== undefined) console.error(cause);
  process.exit(exitCode);
}

for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
  process.on(signal, () => stop(128 + constants.signals[signal]));
}
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader that has seen enough, such as `head`, is not a failure.
  if (error.code === 'EPIPE') stop(Number(process.exitCode ?? EXIT.done));
  stop(EXIT.unusable, `cannot write to standard output: ${error.message}`);
});
// With standard error closed there is nowhere left to report to, and the work can go on.
process.stderr.on('error', () => undefined);

process.exitCode = await runCommandLine(process.argv.slice(2), interruption.signal);
