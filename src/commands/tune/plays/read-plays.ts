import { quote } from '../../../support/errors.js';
import { openText, wholeText } from '../../../support/files/text-source.js';
import { groupBy } from '../../../support/group-by.js';
import { counted, grouped } from '../../../support/words.js';
import type { SkippedGroup } from '../findings.js';
import { findColumns } from './columns.js';
import { durationReader } from './durations.js';
import { openSheet } from './sheet.js';

/** One row of a times file. Its player may be empty, and so may its id or its date, but not both. */
export type Play = Readonly<Record<'id' | 'date' | 'player' | 'hints', string> & Record<'line' | 'seconds', number>>;
export type Plays = Awaited<ReturnType<typeof readPlays>>;

const HINTS = /^(?:\d*(?:[.,]\d+)?|y|yes|t|true|x|no?|f|false|none|null|-)$/i;
/** What logs call all the players that they don't know. */
const NOBODY = /^(?:anon|anonymous|guest|unknown|none|null|n\/a|-)$/i;
const ROWS_QUOTED = 5;

/** Reads a spreadsheet's CSV of players' times. Every row that is not blank is a play or is skipped. */
export async function readPlays(path: string) {
  const source = await openText(path);
  const sheet = openSheet(source.name, await wholeText(source));
  const skipped: { reason: string; line: number; text: string }[] = [];
  const skip = (reason: string, line: number, text: string): void => void skipped.push({ reason, line, text });
  const rows: (Play & { seconds: number; time: string; unit: number })[] = [];
  let { columns } = sheet;
  sheet.forEachRow((line, cells) => {
    if (cells === undefined) return skip('a quote opens and never closes', line, '');
    const { unit, count, at } = columns;
    const [id, date, time, player, hints] = [at.id, at.date, at.time, at.player, at.hints].map((i) => cells[i] ?? '');
    // Files that were joined end to end repeat the header.
    const header = /\d/.test(time) && /\d/.test(id + date) ? undefined : findColumns(cells);
    if (header !== undefined) columns = header;
    else if (cells.slice(count).some((cell) => cell !== '')) {
      skip('it has more cells than the header; put quotes round a cell that holds a comma', line, cells.join());
    } else if (id === '' && date === '') skip('it names no puzzle', line, cells.join());
    else if (time === '') skip('it has no time', line, id || date);
    else if (!HINTS.test(hints)) skip('the hints are not a count, yes or no', line, hints);
    else rows.push({ line, id, date, time, unit, player: player.replace(NOBODY, ''), hints, seconds: 0 });
  });
  const notes: string[] = [];
  const secondsIn = durationReader([...new Set(rows.map(({ time }) => time))], sheet.columns.unit, notes);
  for (const row of rows) {
    const seconds = secondsIn(row.time, row.unit);
    if (typeof seconds === 'number') row.seconds = seconds;
    else skip(seconds, row.line, row.time);
  }
  const skippedByReason = (): SkippedGroup[] =>
    [...groupBy(skipped, ({ reason }) => reason)]
      .map(([reason, alike]) => ({ reason, rows: alike.map(({ line, text }) => ({ line, text })) }))
      .sort((a, b) => a.rows[0].line - b.rows[0].line);
  const plays: Play[] = rows.filter(({ seconds }) => seconds > 0);
  return { name: source.name, plays, hinted: 0, notes, skip, skippedByReason };
}

/** The reason, and the first rows with their text. */
export function skippedText({ reason, rows }: SkippedGroup): string {
  const quoted = rows.slice(0, ROWS_QUOTED).map(({ line, text }) => `line ${line}${text && ` (${quote(text)})`}`);
  const more = rows.length > ROWS_QUOTED ? `, and ${grouped(rows.length - ROWS_QUOTED)} more, which --json lists` : '';
  return `${counted(rows.length, 'row')} skipped (${reason}): ${quoted.join(', ')}${more}`;
}
