import { quote } from '../../../support/errors.js';

type Mark = '.' | ',';

const CLOCK = /^(?:(\d+):)?(\d+):([0-5]\d(?:[.,]\d+)?)\s*(?:([ap])\.?m\.?|min|h)?$/i;
const AMOUNT = String.raw`(\d+(?:[.,]\d+)?)\s*`;
const WITH_UNITS = new RegExp(
  String.raw`^(?:PT)?(?:${AMOUNT}h(?:ours?|rs?)?\s*)?(?:${AMOUNT}(?:m(?:in(?:ute)?s?)?|['′])\s*)?(?:${AMOUNT}(?:s(?:ec(?:ond)?s?)?|["″]))?\.?$`,
  'i',
);
/** `1,234` is a thousand and more in London, and not much over one in Paris. */
const EITHER_WAY = /^[1-9]\d{0,2}([.,])\d{3}$/;
const NUMBER_WITH: Readonly<Record<Mark, RegExp>> = {
  '.': /^(?:\d*|[1-9]\d{0,2}(?:,\d{2,3})*,\d{3})(?:\.\d*)?(?:e[+-]?\d+)?$/i,
  ',': /^(?:\d*|[1-9]\d{0,2}(?:\.\d{3})+)(?:,\d*)?(?:e[+-]?\d+)?$/i,
};
/** Nobody plays for this long, so a reading that gives more is the wrong one. */
const IMPLAUSIBLE_SECONDS = 20_000;
const LONGEST_CELL = 40;
const UNREADABLE = 'the time is not a number above 0 or a time such as 4:32';
const AMBIGUOUS = 'the mark in the time may be for decimals or for thousands; write it as 1234 or 1.2';

/**
 * Reads a cell as seconds, or says why it gives none. `unit` is the seconds in a bare 1. The column's other cells settle
 * what is ambiguous, and `notes` gains what was assumed.
 */
export function durationReader(column: readonly string[], columnUnit: number, notes: string[]) {
  const cells = column.filter((cell) => cell.length <= LONGEST_CELL).map(plain);
  const decimal = decimalMarkOf(cells, columnUnit, notes);
  const shifted = isShiftedToHours(cells, notes);
  const secondsIn = (cell: string, unit: number): number | string => {
    const clock = CLOCK.exec(cell);
    if (clock !== null) return clockSeconds(clock) / (shifted ? 60 : 1);
    if (EITHER_WAY.test(cell)) return decimal === undefined ? AMBIGUOUS : unit * numberIn(cell, decimal);
    const mark = marksFor(cell)[0];
    if (mark !== undefined) return unit * numberIn(cell, mark);
    const [, ...parts] = WITH_UNITS.exec(cell) ?? [];
    return parts.reduce((sum, part = '0') => 60 * sum + Number(part.replace(',', '.')), 0);
  };
  return (cell: string, unit: number): number | string => {
    const seconds = cell.length > LONGEST_CELL ? 0 : secondsIn(plain(cell), unit);
    return typeof seconds === 'string' || (seconds > 0 && Number.isFinite(seconds)) ? seconds : UNREADABLE;
  };
}

/** Without a leading plus, and without the spaces and apostrophes that group digits. */
function plain(cell: string): string {
  return cell.normalize('NFKC').replace(/^\+|(?<=\d)[ '’_](?=\d{3}(?!\d))/g, '');
}

/** The decimal marks under which a cell is a number. */
function marksFor(cell: string): Mark[] {
  return (['.', ','] as const).filter((mark) => NUMBER_WITH[mark].test(cell));
}

function numberIn(cell: string, decimal: Mark): number {
  return Number(decimal === '.' ? cell.replaceAll(',', '') : cell.replaceAll('.', '').replace(',', '.'));
}

function decimalMarkOf(cells: readonly string[], unit: number, notes: string[]): Mark | undefined {
  const shown = new Set(cells.map(marksFor).flatMap((marks) => (marks.length === 1 ? marks : [])));
  if (shown.size > 0) return shown.size === 1 ? [...shown][0] : undefined;
  const doubtful = cells.filter((cell) => EITHER_WAY.test(cell));
  if (doubtful.length === 0 || new Set(doubtful.map((cell) => cell.at(-4))).size > 1) return undefined;
  const [mark, other]: Mark[] = doubtful[0].includes('.') ? ['.', ','] : [',', '.'];
  const tooLong = doubtful.filter((cell) => unit * numberIn(cell, other) > IMPLAUSIBLE_SECONDS);
  if (2 * tooLong.length > doubtful.length) return mark;
  if (!cells.some((cell) => /^\d{1,3}$/.test(cell))) return undefined;
  notes.push(
    `${quote(doubtful[0])} is read as ${numberIn(doubtful[0], other)}, since the other times are whole numbers`,
  );
  return other;
}

function clockSeconds([, hours = '0', minutes, seconds, half]: RegExpExecArray): number {
  // A spreadsheet that takes a time for a time of day shows 0:04:32 as 12:04:32 AM.
  const hoursOfDay = (count: string): number => (Number(count) % 12) + (half.toLowerCase() === 'p' ? 12 : 0);
  const last = Number(seconds.replace(',', '.'));
  if (half === undefined) return 3600 * Number(hours) + 60 * Number(minutes) + last;
  return hours === '0' ? 60 * hoursOfDay(minutes) + last : 3600 * hoursOfDay(hours) + 60 * Number(minutes) + last;
}

/** A spreadsheet takes a typed 4:32 for hours and minutes, and saves 4:32:00. */
function isShiftedToHours(cells: readonly string[], notes: string[]): boolean {
  const clocks = cells.map((cell) => CLOCK.exec(cell)).filter((clock) => clock !== null);
  const long = clocks.filter((clock) => clockSeconds(clock) >= 3600);
  const shifted =
    2 * long.length > clocks.length && clocks.every(([, hours, , seconds]) => hours !== undefined && seconds === '00');
  if (shifted) notes.push(`every time ends in :00, so ${quote(long[0][0])} is read as minutes and seconds`);
  return shifted;
}
