import { counted, grouped } from '../../support/words.js';
import type { CheckEntry } from '../shared/check-entry.js';
import type { Terminal } from '../shared/terminal.js';
import { differencesText, headline } from '../shared/verdict-text.js';

export function isSound({ verdict, problems }: CheckEntry): boolean {
  return verdict === 'no-guess' && problems.length === 0;
}

/** Prints each flawed puzzle, a line for each file that has none, and a summary. */
export class CheckText {
  count = 0;
  private readonly verdicts = { 'no-guess': 0, 'needs-lookahead': 0, ambiguous: 0, impossible: 0, unknown: 0 };
  private flawed = 0;
  private withProblems = 0;
  /** The current file's latest entry, as long as all of them have been sound. */
  private soundSoFar: CheckEntry | undefined;

  constructor(private readonly terminal: Terminal) {}

  async add(entry: CheckEntry): Promise<void> {
    const { terminal } = this;
    const { number, verdict, problems, solutions } = entry;
    if (number === 1) await this.endFile();
    this.count++;
    this.verdicts[verdict]++;
    this.soundSoFar = isSound(entry) && (number === 1 || this.soundSoFar !== undefined) ? entry : undefined;
    if (isSound(entry)) return;
    this.flawed++;
    if (problems.length > 0) this.withProblems++;
    await terminal.print([headline(entry), ...problems.map((problem) => `  problem: ${problem}`)].join('\n'));
    if (solutions !== undefined) await terminal.draw(`${differencesText(solutions, entry, terminal.paint)}\n`);
  }

  async close(): Promise<void> {
    await this.endFile();
    const counts = Object.entries({ ...this.verdicts, 'with problems': this.withProblems })
      .filter(([, count]) => count > 0)
      .map(([name, count]) => `${grouped(count)} ${name}`);
    const details = counts.length === 0 ? '' : ` (${counts.join(', ')})`;
    const summary = `Checked ${counted(this.count, 'puzzle')}: ${grouped(this.flawed)} flawed${details}`;
    await this.terminal.summarise(summary);
  }

  private async endFile(): Promise<void> {
    const { terminal } = this;
    const last = this.soundSoFar;
    if (last === undefined || terminal.quiet) return;
    await terminal.print(
      last.number === 1 ? headline(last) : `${last.file}: all ${grouped(last.number)} puzzles are no-guess`,
    );
  }
}
