/** @module-tag slow */
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { calendarFolder, datesOf, everyDay, packOf } from '../../helpers/calendars.js';
import { BIN, nonoforge, spawnNonoforge } from '../../helpers/command.js';

function commandFolder() {
  const calendar = calendarFolder();
  const { folder: cwd, save } = calendar;
  save('quick.json', everyDay());
  const wordsOf = (words) => `daily --out calendar.json ${words}`.split(' ');
  return {
    ...calendar,
    command: (words) => nonoforge(wordsOf(words), { cwd }),
    commandUnder: (env, words) => spawnNonoforge(wordsOf(words), { cwd, env }),
    start(words) {
      const child = spawn(process.execPath, [BIN, ...wordsOf(words)], { cwd, stdio: 'ignore' });
      onTestFinished(() => void child.kill('SIGKILL'));
      return { child, ended: once(child, 'exit') };
    },
  };
}

test('the default week rises, and passes check', async () => {
  const { command, read, out } = commandFolder();
  const { status, stdout, stderr } = await command('--from 2027-01-04 --to 2027-01-10 --seed hidden-word');
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(stdout).toContain('Added 7 days');
  expect(stdout).not.toContain('hidden-word');
  expect(read().puzzles.map(({ width, height, difficulty }) => `${width}x${height} ${difficulty.tier}`)).toEqual([
    '10x10 easy',
    '10x10 medium',
    '15x15 easy',
    '15x15 medium',
    '15x15 hard',
    '20x20 hard',
    '25x25 expert',
  ]);
  expect((await nonoforge(['check', out])).status).toBe(0);
});

test('a day off is counted and is no fault, and a redo says how to give it a puzzle', async () => {
  const { command, save, folder } = commandFolder();
  const schedule = { ...everyDay(), week: { ...everyDay().week, sunday: [] } };
  save('off.json', schedule);
  const { stdout } = await command('--from 2999-01-04 --days 3 --schedule off.json --report days.html');
  expect(stdout).toContain('Added 2 days (2 puzzles) from 2999-01-04 to 2999-01-06; the schedule has 1 day off\n');
  expect(stdout).toContain('which holds 2 days and ends on 2999-01-05\n');
  expect(readFileSync(`${folder}/days.html`, 'utf8')).not.toContain('missing');
  expect((await command('--redo 2999-01-06')).stderr).toMatch(/a day off.*"dates".*--from 2999-01-06 --days 1/);
  expect((await command('--redo 2999-01-07')).stderr).not.toContain('day off');
  save('off.json', { ...schedule, dates: { '2999-01-06': { size: 10, tier: 'any' } } });
  expect((await command('--from 2999-01-06 --days 1')).stdout).toMatch(/Added 1 day .* to 2999-01-06\n/);
  expect((await command('--from 2999-01-04 --days 1')).stdout).toContain('still holds 3 days and ends on 2999-01-06');
});

test('an entry that loses its theme to an inherited except is told where to look', async () => {
  const { command, save } = commandFolder();
  save('clash.json', { ...everyDay(), except: ['halloween'], dates: { '10-30': { theme: 'halloween' } } });
  expect((await command('--from 2999-01-04 --days 1 --schedule clash.json')).stderr).toContain(
    'dates.10-30: an "except" (here, higher in the schedule or as --except) leaves out all of the theme halloween',
  );
});

test('the bytes do not depend on the job count, the time zone or the locale', () => {
  const texts = [
    ['1', { TZ: 'Pacific/Kiritimati', LC_ALL: 'th_TH.UTF-8' }],
    ['3', { TZ: 'Pacific/Pago_Pago', LC_ALL: 'ar_EG.UTF-8' }],
  ].map(([jobs, env]) => {
    const { commandUnder, out } = commandFolder();
    expect(
      commandUnder(env, `--from 2027-01-01 --days 1500 --seed a --schedule quick.json --jobs ${jobs}`).status,
    ).toBe(0);
    return readFileSync(out, 'utf8');
  });
  expect(texts[0] === texts[1]).toBe(true);
});

test('the nightly job publishes today in the zone given, and nothing later', () => {
  const { commandUnder, read, at } = commandFolder();
  const today = () => new Date(Date.now() + 14 * 3_600_000).toISOString().slice(0, 10);
  const before = today();
  const words = '--from today --days 5 --schedule quick.json --split days --time-zone Pacific/Kiritimati';
  expect(commandUnder({ TZ: 'Pacific/Pago_Pago' }, `${words} --quiet`)).toEqual({ status: 0, stdout: '', stderr: '' });
  const [first] = datesOf(read().puzzles);
  expect([before, today()]).toContain(first);
  expect(readdirSync(at('days'))).toEqual([`${first}.json`]);
});

test('it says when the pools run dry, even when quiet', async () => {
  const { command, save, blobs } = commandFolder();
  save('a.json', packOf(await blobs(1, 8)));
  save('b.json', packOf(await blobs(2, 9)));
  expect(await command('--from 2027-01-01 --days 5 --schedule quick.json --pool a.json --pool b.json --quiet')).toEqual(
    {
      status: 0,
      stdout: '',
      stderr: 'The pool runs dry on 2027-01-04; puzzles are generated from there on.\n',
    },
  );
});

test('it passes over doubtful puzzles and says so, unless told to take them', async () => {
  const { command, save, blobs, read } = commandFolder();
  const [blob] = await blobs(1, 10);
  save('pool.json', packOf([{ ...blob, source: { kind: 'image', doubtful: true } }]));
  const words = '--from 2027-01-04 --schedule quick.json --pool pool.json --quiet --days';
  expect((await command(`${words} 1`)).stderr).toContain('Passed over 1 doubtful puzzle in the pool');
  expect((await command(`${words} 2 --doubtful`)).stderr).toBe('');
  expect(read().puzzles.map(({ source }) => source.kind)).toEqual(['generated', 'image']);
});

test('it passes over the tiles of a mosaic, which show nothing alone', async () => {
  const { command, save, blobs, read } = commandFolder();
  const [tile, whole] = await blobs(2, 10);
  const mosaic = { name: 'Parrot', columns: 2, rows: 1, places: [[0, 0]] };
  save('pool.json', packOf([{ ...tile, mosaic }, whole]));
  const { stderr } = await command('--from 2027-01-04 --days 2 --schedule quick.json --pool pool.json');
  expect(stderr).toContain('Passed over 1 mosaic tile in the pool');
  expect(read().puzzles.map(({ id }) => id)).toEqual([whole.id, expect.not.stringMatching(tile.id)]);
});

test('--report shows the days of the range, old and new, and is kept out of --split', async () => {
  const { command, at } = commandFolder();
  await command('--from 2027-01-04 --days 3 --schedule quick.json');
  const words = '--from 2027-01-06 --days 2 --schedule quick.json --colours 3 --report';
  expect((await command(`${words} days.html`)).status).toBe(0);
  expect(readFileSync(at('days.html'), 'utf8').match(/\w+ 2027-01-\d\d/g)).toEqual([
    'Wednesday 2027-01-06',
    'Thursday 2027-01-07',
  ]);
  expect((await command(`${words} public/days.html --split public`)).stderr).toContain('is inside the --split folder');
});

test('a day that cannot be made is exit 1, with the rest written, and a later run fills it', async () => {
  const { command, read, save } = commandFolder();
  save('tiny.json', everyDay(undefined, { dates: { '2027-01-02': [{}, { size: 3, tier: 'expert' }] } }));
  const { status, stderr } = await command('--from 2027-01-01 --days 3 --schedule tiny.json');
  expect(status).toBe(1);
  expect(stderr).toContain('Could not make 2027-01-02: expert blob puzzles of 3x3 were out of reach');
  expect(datesOf(read().puzzles)).toEqual(['2027-01-01', '2027-01-03']);
  expect((await command('--from 2027-01-01 --days 3 --schedule quick.json')).status).toBe(0);
  expect(datesOf(read().puzzles)).toEqual(['2027-01-01', '2027-01-02', '2027-01-03']);
  expect(read().recipe.schedule.dates).toBeUndefined();
});

test('generate does not overwrite a calendar', async () => {
  const { command, out } = commandFolder();
  await command('--from 2027-01-01 --days 1 --schedule quick.json');
  expect(await nonoforge(['generate', '--out', out])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('calendar'),
  });
});

test.each([
  ['--days 3', 'daily needs --from'],
  ['--from 2027-02-30 --days 3', '--from: there is no such date as 2027-02-30'],
  ['--from 01/02/2027 --days 3', '--from: expected a date written YYYY-MM-DD'],
  ['--from 2027-01-01', 'give the last date with --to'],
  ['--from 2027-01-01 --to 2027-01-02 --days 2', 'not both'],
  ['--from 2027-01-02 --to 2027-01-01', 'is before --from'],
  ['--from 2027-01-01 --days 0', '--days: expected a whole number'],
  ['--from 2027-01-01 --days 1000000000', 'past the limit of 1,000,000 puzzles'],
  ['--from 2027-01-01 --to 9999-12-31', 'past the limit of 1,000,000 puzzles'],
  ['--from 9999-12-31 --days 2', 'would end after 9999-12-31'],
  ['--from 2027-01-01 --days 1 --seed=', '--seed'],
  ['--from 2027-01-01 --days 1 --until today', 'out of --split'],
  ['--from 2027-01-01 --days 1 --split days --until today --time-zone Paris', '--time-zone: expected an IANA'],
  ['--from 2027-01-01 --days 1 --time-zone Paris', '--time-zone: expected an IANA'],
  ['--from 2027-01-01 --days 1 --pool gone.json', 'gone.json: cannot read it'],
  ['--from 2027-01-01 --days 1 --pool', 'pool'],
  ['--from 2027-01-01 --days 1 --split days --pool quick.json', 'quick.json'],
])('%s is exit 2, and writes nothing', async (words, message) => {
  const { command, folder } = commandFolder();
  expect(await command(words)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
  expect(readdirSync(folder)).toEqual(['quick.json']);
});

describe('faults', () => {
  const LONG_RUN = '--from 2027-01-01 --days 50000 --schedule quick.json';

  async function earlierCalendar() {
    const calendar = commandFolder();
    await calendar.command('--from 2027-01-01 --days 3 --schedule quick.json');
    const { folder, at, out } = calendar;
    const isBeingWritten = (name) => name.endsWith('.tmp') && statSync(at(name)).size > 0;
    const midWrite = () => vi.waitUntil(() => readdirSync(folder).some(isBeingWritten), { timeout: 100_000 });
    return { ...calendar, before: readFileSync(out, 'utf8'), midWrite };
  }

  test('Ctrl-C leaves the calendar whole, and no temporary file or lock', async () => {
    const { start, midWrite, before, out, folder } = await earlierCalendar();
    const { child, ended } = start(`${LONG_RUN} --split days`);
    await midWrite();
    child.kill('SIGINT');
    expect(await ended).toEqual([130, null]);
    expect(readFileSync(out, 'utf8')).toBe(before);
    expect(readdirSync(folder)).toEqual(['calendar.json', 'quick.json']);
  });

  test('SIGKILL leaves the calendar whole, and the next run clears its lock and files', async () => {
    const { start, command, midWrite, before, out, folder, read } = await earlierCalendar();
    const { child, ended } = start(LONG_RUN);
    await midWrite();
    child.kill('SIGKILL');
    await ended;
    expect(readFileSync(out, 'utf8')).toBe(before);
    const elevenSecondsAgo = new Date(Date.now() - 11_000);
    utimesSync(`${out}.lock`, elevenSecondsAgo, elevenSecondsAgo);
    expect(await command('--from 2027-01-01 --days 4 --schedule quick.json')).toMatchObject({ status: 0, stderr: '' });
    expect(read().puzzles).toHaveLength(4);
    expect(readdirSync(folder)).toEqual(['calendar.json', 'quick.json']);
  });

  test.each([1, 2])('a write that runs out of room leaves the calendar whole, with --jobs %i', async (jobs) => {
    const { before, out, folder } = await earlierCalendar();
    const script = `ulimit -f 64; exec "$0" "$1" daily ${LONG_RUN} --jobs ${jobs} --out calendar.json`;
    const { status, stderr } = spawnSync('sh', ['-c', script, process.execPath, BIN], {
      cwd: folder,
      encoding: 'utf8',
    });
    expect({ status, stderr }).toEqual({
      status: 2,
      stderr: expect.stringContaining('calendar.json: cannot write it'),
    });
    expect(readFileSync(out, 'utf8')).toBe(before);
    expect(readdirSync(folder)).toEqual(['calendar.json', 'quick.json']);
  });

  test('a --split folder that runs out of room is exit 1, and the next run writes the rest', async () => {
    const { command, read, at, folder } = commandFolder();
    const words = '--from 2020-01-01 --days 3 --schedule quick.json';
    await command(words);
    const pack = read();
    pack.puzzles[1].public = 'long '.repeat(20_000);
    writeFileSync(at('calendar.json'), JSON.stringify(pack));
    const script = `ulimit -f 64; exec "$0" "$1" daily ${words} --split days --out calendar.json`;
    expect(spawnSync('sh', ['-c', script, process.execPath, BIN], { cwd: folder, encoding: 'utf8' })).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('Published only in part in days: 1 file written'),
      stderr: expect.stringMatching(/2020-01-02.json: cannot write it.* run again to write the rest/),
    });
    expect(readdirSync(at('days'))).toEqual(['2020-01-01.json']);
    expect((await command(`${words} --split days`)).stdout).toContain('2 files written, 1 unchanged');
  });

  test('runs at once lose no day', async () => {
    const { start, read } = commandFolder();
    const runs = [2027, 2029, 2031].map((year) => start(`--from ${year}-01-01 --days 365 --schedule quick.json`));
    expect(await Promise.all(runs.map(({ ended }) => ended))).toEqual(Array(3).fill([0, null]));
    const dates = datesOf(read().puzzles);
    expect(new Set(dates).size).toBe(3 * 365);
    expect(dates).toEqual(dates.toSorted());
  });
});
