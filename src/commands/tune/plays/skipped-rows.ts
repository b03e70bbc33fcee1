import { quote } from '../../../support/errors.js';
import { counted, grouped } from '../../../support/words.js';
import { type SkippedGroup, spanText } from '../findings.js';

const ROWS_QUOTED = 5;
const RANGES_LISTED = 200;

/** The rows of a times file that could not be used, by reason. */
export class SkippedRows {
  private readonly byReason = new Map<string, { reason: string; rows: { line: number; text: string }[] }>();

  /** `text` is the part of the row at fault. */
  add(reason: string, line: number, text: string): void {
    const group = this.byReason.get(reason) ?? { reason, rows: [] };
    group.rows.push({ line, text });
    this.byReason.set(reason, group);
  }

  /** In the order of the file. */
  groups(): SkippedGroup[] {
    return [...this.byReason.values()].sort((a, b) => a.rows[0].line - b.rows[0].line);
  }
}

/** The reason, the first rows with their text, and the lines of the others. */
export function skippedText({ reason, rows }: SkippedGroup): string {
  const quoted = rows.slice(0, ROWS_QUOTED).map(({ line, text }) => `line ${line}${text && ` (${quote(text)})`}`);
  const ranges: { least: number; most: number }[] = [];
  let unlisted = 0;
  for (const { line } of rows.slice(ROWS_QUOTED)) {
    const last = ranges.at(-1);
    if (last?.most === line - 1) last.most = line;
    else if (ranges.length < RANGES_LISTED) ranges.push({ least: line, most: line });
    else unlisted++;
  }
  const more = unlisted === 0 ? [] : [`and ${grouped(unlisted)} more, which --json lists`];
  return `${counted(rows.length, 'row')} skipped (${reason}): ${[...quoted, ...ranges.map(spanText), ...more].join(', ')}`;
}
