import { once } from 'node:events';
import { createRequire } from 'node:module';
import type { GenericFormatter, SingleBar } from 'cli-progress';
import { giveWay } from '../../support/jobs/give-way.js';
import type { Progress } from '../../support/jobs/job.js';
import { grouped } from '../../support/words.js';
import { painterFor } from './ansi.js';

const MOST_MESSAGES = 20;
const LONGEST_SILENCE_MS = 1000;
const BAR_WITHOUT_TOTAL = '{value} done in {duration_formatted}';
const BAR_WITH_TOTAL = '{bar} {value}/{total} in {duration_formatted}, {eta_formatted} left';

/** Results go to standard output; progress, warnings and errors to standard error. */
export class Terminal {
  private bar: SingleBar | undefined;
  private silence: NodeJS.Timeout | undefined;

  readonly paint = painterFor(process.stdout, process.env);

  constructor(readonly quiet: boolean) {}

  /** Prints a line of the result. Await it in a loop, so that a slow reader holds the work back. */
  print(text: string): Promise<void> {
    return this.draw(printable(text));
  }

  /** Prints text that `paint` may have coloured, and so must hold nothing that a user or a file wrote. */
  async draw(text: string): Promise<void> {
    if (process.stdout.isTTY) this.endProgress();
    if (!process.stdout.write(`${text}\n`)) await once(process.stdout, 'drain');
    await giveWay();
  }

  /** Prints the closing summary, unless `--quiet` was given. */
  async summarise(text: string): Promise<void> {
    this.endProgress();
    if (!this.quiet) await this.print(text);
  }

  warn(text: string): void {
    this.endProgress();
    process.stderr.write(`${printable(text)}\n`);
  }

  /** Prints the first few of a list that may be long. */
  warnOf(messages: readonly string[]): void {
    for (const message of messages.slice(0, MOST_MESSAGES)) this.warn(message);
    if (messages.length > MOST_MESSAGES) this.warn(`… and ${grouped(messages.length - MOST_MESSAGES)} more`);
  }

  /** Shows a clock where the first result is slow to come. */
  expectProgress(): void {
    this.silence = setTimeout(() => this.showProgress({ done: 0 }), LONGEST_SILENCE_MS).unref();
  }

  readonly showProgress = ({ done, total }: Progress): void => {
    clearTimeout(this.silence);
    if (this.quiet || !process.stderr.isTTY) return;
    this.bar ??= startBar();
    this.bar.setTotal(total ?? 0);
    this.bar.update(done);
  };

  endProgress(): void {
    clearTimeout(this.silence);
    this.bar?.stop();
    this.bar = undefined;
  }
}

function startBar(): SingleBar {
  const { SingleBar, Presets, Format }: typeof import('cli-progress') = createRequire(import.meta.url)('cli-progress');
  const format: GenericFormatter = (options, state, payload) => {
    const line = state.total > 0 ? BAR_WITH_TOTAL : BAR_WITHOUT_TOTAL;
    return Format.Formatter({ ...options, format: line }, state, payload);
  };
  const bar = new SingleBar({ format, clearOnComplete: true, linewrap: true }, Presets.shades_classic);
  bar.start(0, 0);
  return bar;
}

/** Titles and file names are other people's text, and must not steer the terminal. The escapes are valid in JSON. */
function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
