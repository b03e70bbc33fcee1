import { expect, test } from 'vitest';
import { addDays, daysBetween, parseDate, parseDateOrToday, weekdayOf } from '../../src/support/dates.js';

test.each(['2027-01-01', '2028-02-29', '2000-02-29', '0099-12-31', '9999-12-31'])('%s is a date', (date) =>
  expect(parseDate('--from', ` ${date} `)).toBe(date),
);

test.each(['2027-02-30', '2027-02-29', '2100-02-29', '2027-13-01', '2027-00-10', '2027-04-31'])(
  'there is no %s',
  (date) => expect(() => parseDate('--from', date)).toThrow(`--from: there is no such date as ${date}`),
);

test.each(['01/02/2027', '2027-1-2', '20270102', '2027-01-02T00:00:00Z', '27-01-02', '', 20270102])(
  '%j is not written as a date',
  (typed) => expect(() => parseDate('--to', typed)).toThrow('--to: expected a date written YYYY-MM-DD'),
);

test.each([
  ['2027-01-01', 3649, '2036-12-28'],
  ['2028-02-28', 1, '2028-02-29'],
  ['2027-03-27', 2, '2027-03-29'],
  ['1970-01-01', -1, '1969-12-31'],
])('%s and %i days is %s', (from, days, to) => {
  expect(addDays(from, days)).toBe(to);
  expect(daysBetween(from, to)).toBe(days);
});

test.each([
  ['2027-01-01', 'friday'],
  ['2027-01-03', 'sunday'],
  ['2027-01-04', 'monday'],
  ['1969-12-31', 'wednesday'],
])('%s is a %s', (date, weekday) => expect(weekdayOf(date)).toBe(weekday));

test.each([
  [undefined, '2027-03-01'],
  ['Pacific/Kiritimati', '2027-03-02'],
  ['Pacific/Pago_Pago', '2027-02-28'],
])('at 10:30 UTC on 1 March, today in %s is %s', (timeZone, today) =>
  expect(parseDateOrToday('--until', 'today', timeZone, new Date('2027-03-01T10:30:00Z'))).toBe(today),
);

test.each([
  ['tomorrow', undefined, '--until: expected a date written YYYY-MM-DD, "today" or "all"'],
  ['today', 'Mars/Olympus', '--time-zone: expected an IANA time zone'],
  ['2027-03-01', '', '--time-zone: expected an IANA time zone'],
])('%j in %j is refused', (typed, timeZone, message) =>
  expect(() => parseDateOrToday('--until', typed, timeZone)).toThrow(message),
);
