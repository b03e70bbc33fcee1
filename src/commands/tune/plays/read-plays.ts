import { openText, wholeText } from '../../../support/files/text-source.js';
import { findColumns } from './columns.js';
import { durationReader } from './durations.js';
import { openSheet } from './sheet.js';
import { SkippedRows } from './skipped-rows.js';

/** One row of a times file. Its id or its date may be empty, but not both. */
export interface Play {
  readonly line: number;
  readonly id: string;
  readonly date: string;
  readonly seconds: number;
}

export interface Plays {
  readonly name: string;
  readonly plays: readonly Play[];
  readonly skipped: SkippedRows;
  readonly notes: string[];
}

const TIME_FAULTS = {
  unreadable: 'the time is not a number above 0 or a time such as 4:32',
  ambiguous: 'the mark in the time may be for decimals or for thousands; write it as 1234 or 1.2',
} as const;

/** Reads a spreadsheet's CSV of players' times. Every row that is not blank ends up as a play or in `skipped`. */
export async function readPlays(path: string): Promise<Plays> {
  const source = await openText(path);
  const sheet = openSheet(source.name, await wholeText(source));
  const skipped = new SkippedRows();
  const rows: (Play & { seconds: number; time: string; unit: number })[] = [];
  const nameCells = new Map<string, string>();
  const timeCells = new Map<string, string>();
  let { columns } = sheet;
  sheet.forEachRow((line, cells) => {
    if (cells === undefined) return skipped.add('a quote opens and never closes', line, '');
    const [id, date, time] = [columns.id, columns.date, columns.time].map((at) => cells[at ?? -1] ?? '');
    // Files that were joined end to end repeat the header.
    const header = /\d/.test(time) && /\d/.test(id + date) ? undefined : findColumns(cells);
    if (header !== undefined) columns = header;
    else if (cells.slice(columns.count).some((cell) => cell !== '')) {
      skipped.add('it has more cells than the header; put quotes round a cell that holds a comma', line, cells.join());
    } else if (id === '' && date === '') skipped.add('it names no puzzle', line, cells.join());
    else if (time === '') skipped.add('it has no time', line, id || date);
    else {
      const { unit } = columns;
      rows.push({
        line,
        id: shared(nameCells, id),
        date: shared(nameCells, date),
        time: shared(timeCells, time),
        unit,
        seconds: 0,
      });
    }
  });
  const durations = durationReader([...timeCells.keys()], sheet.columns.unit);
  for (const row of rows) {
    const seconds = durations.read(row.time, row.unit);
    if (typeof seconds === 'number') row.seconds = seconds;
    else skipped.add(TIME_FAULTS[seconds], row.line, row.time);
  }
  const plays = rows.filter(({ seconds }) => seconds > 0);
  return { name: source.name, plays, skipped, notes: [...durations.notes] };
}

/** Millions of rows repeat a few thousand cells, and one copy of each is enough. */
function shared(known: Map<string, string>, cell: string): string {
  const copy = known.get(cell);
  if (copy === undefined) known.set(cell, cell);
  return copy ?? cell;
}
