import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { durationReader } from '../../../src/commands/tune/plays/durations.js';
import { Matcher } from '../../../src/commands/tune/plays/matcher.js';
import { readPlays } from '../../../src/commands/tune/plays/read-plays.js';
import { readingsOf } from '../../../src/commands/tune/plays/typed-dates.js';
import { scratchFolder } from '../../helpers/command.js';

const PUZZLES = [
  { id: 'aa11', date: '2027-01-02' },
  { id: 'bb22', date: '2027-02-01' },
  { id: 'cc33', date: '2027-01-13' },
  { id: 'dd44', date: '2027-01-13' },
  { id: 'ee55', date: '2027-03-04' },
  { id: '1234567890123456' },
  { id: '0098765432109876' },
  { id: '5555555555555e12' },
];

function playsIn(content) {
  const path = join(scratchFolder(), 'plays.csv');
  writeFileSync(path, content);
  return readPlays(path);
}

async function timesIn(content, dateOrder) {
  const plays = await playsIn(content);
  const matcher = new Matcher(plays);
  for (const puzzle of PUZZLES) matcher.offer(puzzle);
  const times = Object.fromEntries(
    [...matcher.playsByPuzzle(dateOrder)].map(([{ id }, own]) => [id, own.map(({ seconds }) => seconds)]),
  );
  const skipped = plays.skippedByReason().flatMap(({ reason, rows }) => rows.map(({ line }) => `${line}: ${reason}`));
  return { times, skipped, notes: plays.notes, hinted: plays.hinted };
}

test.each([
  ['plain', 'id,seconds\naa11,272\nbb22,1234.5\naa11,60'],
  [
    "the player's",
    'id,date,seconds,hints,player\r\n"aa11",,272,0,p1\r\n"bb22",2027-02-01,1234.5,0,p1\r\n"aa11",,60,0,p1\r\n',
  ],
  ['semicolons', 'ID;Seconds\nAA11;272\nBB22;1.234,5\nAA11;60\n'],
  ['tabs', 'who\tid\t\ttime\n\taa11\t\t4:32\n\tbb22\t\t20:34,5\nme\taa11\t\t0:01:00\n'],
  ['sep=', 'sep=^\nid^seconds\naa11^272\nbb22^1234.5\naa11^60\n'],
  ['quotes', '"id", "note", "seconds"\naa11, "a, ""b""\nc", 272\n"bb22" ,5" tall,"1,234.5"\n="aa11",,60\n'],
  ['a title', '"Times, by date\n\n;;\n;Puzzle ID;"Solve time\n(s)"\n\n;aa11;272\n;;\n;bb22;1 234,5\n;aa11;60\n'],
  ['UTF-16', Buffer.from('\ufeffid\tseconds\r\naa11\t272\r\nbb22\t1234,5\r\naa11\t60\r\n', 'utf16le')],
  ['old Mac', 'id,seconds\raa11,272\rbb22,1234.5\raa11,60\r'],
  ['joined', 'id,seconds\naa11,272\n\ufeffseconds,id\n1234.5,bb22\n60,aa11\n'],
  ['other columns', 'id,puzzle_id,time,start time,durationMs\n1,aa11,9:00,9,272000\n2,bb22,,,1234500\n3,aa11,,,60000'],
  ['dates', 'date,seconds\n2027-01-02,272\n1 Feb 2027,1234.5\n02.01.2027,60\n'],
])('a file reads the same: %s', async (_, content) => {
  expect(await timesIn(content)).toEqual({
    times: { aa11: [272, 60], bb22: [1234.5] },
    skipped: [],
    notes: [],
    hinted: 0,
  });
});

test.each(['player', 'User', 'Player ID', 'user_id', 'userId'])('a column %j names the players', async (heading) => {
  const { plays } = await playsIn(`${heading},id,seconds\nann,aa11,10\n,aa11,20\nGuest,aa11,30\nguest 2,aa11,40`);
  expect(plays.map(({ player }) => player)).toEqual(['ann', '', '', 'guest 2']);
});

test('plays that used hints are counted and left out', async () => {
  const rows = ['', '0', '0,0', 'no', 'FALSE', '1', '12', 'yes', 'TRUE', 'maybe'].map((hints) => `aa11;10;${hints}`);
  const { times, hinted, skipped } = await timesIn(['id;seconds;Hints used', ...rows, 'Total;100;13'].join('\n'));
  expect([times.aa11.length, hinted]).toEqual([5, 4]);
  expect(skipped).toEqual(['11: the hints are not a count, yes or no', '12: no puzzle has this id']);
  await expect(timesIn('id,seconds,hints\naa11,10,2')).rejects.toThrow('1 play left out for using hints');
});

test('every row that is not used is named by its line', async () => {
  const rows = ['aa11,,10,"two\nlines"', 'zz,,10', 'aa11,,DNF', 'aa11,,', ',,10', 'aa11,,10,"open', 'aa11,,20'];
  rows.push(',2027-01-13,10', ',2027-06-01,10', ',soon,10', 'aa11,,1,5,x', 'aa11,,"30"');
  const { times, skipped } = await timesIn(['id,date,seconds,note', ...rows].join('\n'));
  expect(times).toEqual({ aa11: [10, 20, 30] });
  expect(skipped).toEqual(
    [
      '4: no puzzle has this id',
      '5: the time is not',
      '6: it has no time',
      '7: it names no puzzle',
      '8: a quote opens',
      '10: several puzzles have this date',
      '11: no puzzle has this date',
      '12: the date is not',
      '13: it has more cells',
    ].map((start) => expect.stringContaining(start)),
  );
});

test.each([
  ['1.23457E+15', '1234567890123456'],
  ['1,23E+15', '1234567890123456'],
  ['1234567890123450', '1234567890123456'],
  ['98765432109876', '0098765432109876'],
  ['5.55556E+24', '5555555555555e12'],
])('the id that a spreadsheet turned into %s is found', async (typed, id) => {
  const { times, notes } = await timesIn(`id;seconds\n${typed};10\n9.1E+15;20`);
  expect(times).toEqual({ [id]: [10] });
  expect(notes).toEqual([expect.stringContaining(`is ${id}`)]);
});

test('the order of day and month comes from the column, the calendar or the option, and is never guessed', async () => {
  const file = (...dates) => `date,seconds\n${dates.map((date) => `${date},10`).join('\n')}`;
  expect((await timesIn(file('01/02/2027', '25/12/2027'))).times).toEqual({ bb22: [10] });
  expect((await timesIn(file('1/2/27', '12/25/27'))).times).toEqual({ aa11: [10] });
  expect((await timesIn(file('01/02/2027', '04/03/2027'))).times).toEqual({ bb22: [10], ee55: [10] });
  expect((await timesIn(file('01/02/2027'), 'mdy')).times).toEqual({ aa11: [10] });
  await expect(timesIn(file('01/02/2027'))).rejects.toThrow('line 2: "01/02/2027" may be 2027-02-01 or 2027-01-02');
});

test.each([
  '2027/1/4',
  '20270104',
  '2027-01-04T09:30:00Z',
  '4.1.2027',
  'Monday, January 4th, 2027',
  '04-Jan-27',
  'Jan 4, 2027 9:30 AM',
  '46391',
])('%s is 4 January 2027', (cell) => {
  expect(readingsOf(cell)).toEqual({ dmy: '2027-01-04', mdy: '2027-01-04' });
});

test.each([
  ['4:32|1:04:32|75:00|1:04:00', [272, 3872, 4500, 3840]],
  ['4:32:00|12:05:00 PM|0:45:00', [272, 725, 45]],
  ['0:04:00|0:05:00', [240, 300]],
  ['12:04:32 AM', [272]],
  ['4m 32s|272 s|1h 4 min|PT4M32S|4\'32"|2.72E+02', [272, 272, 3840, 272, 272, 272]],
  ['1,234|12.5', [1234, 12.5]],
  ['1,234|12,5', [1.234, 12.5]],
  ["1.234|272|1'234", [1234, 272, 1234]],
  ['83.456|272.125|9.500', [83.456, 272.125, 9.5]],
  ['1,234|2,345', Array(2).fill(expect.stringContaining('decimals or for thousands'))],
  ['0|-5|4:75|1.2.3|.|NaN|1e999|#N/A', Array(8).fill(expect.stringContaining('not a number'))],
])('the column %s is %j', (column, seconds) => {
  const cells = column.split('|');
  const read = durationReader(cells, 1, []);
  expect(cells.map((cell) => read(cell, 1))).toEqual(seconds);
});

test.each([
  ['', 'the file is empty'],
  ['PK\x03\x04\x14\x00\x00\x00[Content_Types].xml', 'it is a workbook'],
  ['name,score\na,1', 'no header row with a column "id" or "date"'],
  ['id,seconds,Seconds\na,1,2', 'line 1: two columns are named "seconds"'],
])('%j is refused', async (content, message) => {
  await expect(timesIn(content)).rejects.toThrow(`plays.csv: ${message}`);
});
