import { createReadStream } from 'node:fs';
import { text } from 'node:stream/consumers';
import { bearsOwnMark } from '../own-mark.js';
import type { AtomicFile } from './atomic-file.js';
import { type OutputContext, type OutputKind, openOutput } from './output-guard.js';

const MARKED_WITHIN_BYTES = 1024;

/** An export or a report. It replaces only another, which can be made again. */
export const RENDERING: OutputKind = {
  async objection(path) {
    const start = await text(createReadStream(path, { encoding: 'latin1', end: MARKED_WITHIN_BYTES })).catch(() => '');
    return bearsOwnMark(start) ? undefined : 'it is not an export or a report that nonoforge wrote';
  },
};

type Run = OutputContext & { readonly out?: string; readonly report?: string };

/** Opens `--report`, where it is given, before the work. */
export async function openReport(run: Run): Promise<AtomicFile | undefined> {
  if (run.report === undefined) return undefined;
  return openOutput(run.report, '--report', RENDERING, { ...run, alsoWrites: { '--out': run.out } });
}
