import { addDays, isDate } from '../../../support/dates.js';

/** Which comes first in a date such as 01/02/2027. */
export type DateOrder = 'dmy' | 'mdy';

/** What a cell means in each order. The two are the same for most ways of writing a date. */
export type Readings = Readonly<Record<DateOrder, string | undefined>>;

const MONTHS = 'january february march april may june july august september october november december'.split(' ');
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,?\s+/;
const TIME_OF_DAY = /(?:t|,?\s+)\d{1,2}:\d\d.*$/;
/** Spreadsheets count days from here. */
const SERIAL_ZERO = '1899-12-30';
const LONGEST_CELL = 60;

export function readingsOf(cell: string): Readings {
  const text = cell
    .slice(0, LONGEST_CELL)
    .normalize('NFKC')
    .toLowerCase()
    .replace(WEEKDAY, '')
    .replace(TIME_OF_DAY, '');
  const sure = (date: string | undefined): Readings => ({ dmy: date, mdy: date });
  if (/^\d{5}(?:[.,]\d+)?$/.test(text)) return sure(addDays(SERIAL_ZERO, Number.parseInt(text, 10)));
  if (/^\d{8}$/.test(text)) return sure(dateOf(text.slice(0, 4), text.slice(4, 6), text.slice(6)));
  const parts = text.replace(/(?<=\d)(?:st|nd|rd|th)\b/, '').match(/\d+|[a-z]+/g) ?? [];
  if (parts.length !== 3) return sure(undefined);
  const [first, second, third] = parts;
  if (/^\d{4}$/.test(first)) return sure(dateOf(first, second, third));
  const [dmy, mdy] = [dateOf(third, second, first), dateOf(third, first, second)];
  // Dots are used only where the day comes first.
  return text.includes('.') || /[a-z]/.test(text) ? sure(dmy ?? mdy) : { dmy, mdy };
}

function dateOf(year: string, month: string, day: string): string | undefined {
  const named = month.length >= 3 ? MONTHS.findIndex((name) => name.startsWith(month)) + 1 : month;
  const date = [year.length === 2 ? `20${year}` : year, ...[named, day].map((part) => `${part}`.padStart(2, '0'))].join(
    '-',
  );
  return isDate(date) ? date : undefined;
}

export function isAmbiguous({ dmy, mdy }: Readings): boolean {
  return dmy !== undefined && mdy !== undefined && dmy !== mdy;
}

/** The one order under which every date of a column passes `test`, if there is just one. */
export function onlyOrder(column: readonly Readings[], test: (date: string) => boolean): DateOrder | undefined {
  const telling = column.filter(({ dmy, mdy }) => dmy !== mdy);
  const orders = (['dmy', 'mdy'] as const).filter((order) =>
    telling.every(({ [order]: date }) => date !== undefined && test(date)),
  );
  return orders.length === 1 ? orders[0] : undefined;
}
