import { groupBy } from '../../support/group-by.js';
import { counted, grouped, some } from '../../support/words.js';
import { commandWith, EXIT } from '../shared/command.js';
import { tiersLine } from '../shared/summary-text.js';
import { DAILY_OPTIONS, type DailyOptions, type DailySummary } from './options.js';

export default commandWith(DAILY_OPTIONS, {
  name: 'daily',
  summary: 'Make or extend a calendar of daily puzzles',
  examples: [
    [
      'daily --from 2027-01-01 --days 365 --seed my-secret --out calendar.json',
      'A year, from easy Mondays to expert Sundays',
    ],
    ['daily --from 2027-01-01 --to 2027-03-31 --pool photos.json --out calendar.json', 'Your own pictures first'],
    [
      'daily --from today --days 30 --split public --time-zone Asia/Tokyo',
      "Every night: stay a month ahead, and publish today's file",
    ],
    [
      'daily --from 2027-12-01 --days 31 --out calendar.json --report december.html',
      'Review a month before it goes live',
    ],
    ['daily --redo 2027-12-09,2027-12-14 --out calendar.json', 'Replace two days'],
  ],
  async run(options, terminal) {
    const { daily } = await import('./daily.js');
    const onWait = (): void => {
      if (!terminal.quiet) terminal.warn('Waiting for another run on this calendar to end.');
    };
    const summary = await daily({ ...options, onWait } as DailyOptions);
    await terminal.summarise(summaryLines(summary, options).join('\n'));
    for (const warning of warningsOf(summary)) terminal.warn(warning);
    return summary.missed.length === 0 && summary.unwritten === undefined ? EXIT.done : EXIT.fellShort;
  },
});

function summaryLines(summary: DailySummary, options: Partial<DailyOptions>): string[] {
  const { out, from, to, kept, daysAdded, daysOff, daysInCalendar, redone, byTier, pool, split, unwritten } = summary;
  const lines = redone === undefined ? [] : [`Replaced ${redone}`];
  if (options.from !== undefined) {
    const puzzles = redone === undefined ? ` (${counted(kept, 'puzzle')})` : '';
    const off = daysOff > 0 ? `; the schedule has ${counted(daysOff, 'day')} off` : '';
    lines.push(`Added ${counted(daysAdded, 'day')}${puzzles} from ${from} to ${to}${off}`);
  }
  if (kept > 0) lines.push(tiersLine(byTier));
  if (pool !== undefined) {
    const lasts = pool.lastsUntil === undefined ? '' : `, enough until ${pool.lastsUntil}`;
    lines.push(`Pool: ${grouped(pool.used)} used, ${grouped(pool.left)} left${lasts}`);
  }
  const holds = `holds ${counted(daysInCalendar, 'day')} and ends on ${summary.lastDay}`;
  if (daysInCalendar > 0) lines.push(kept > 0 ? `Wrote ${out}, which ${holds}` : `${out} still ${holds}`);
  if (split !== undefined) {
    const unbounded = options.until === undefined ? 'the days replaced' : 'every day';
    const upTo = split.until === undefined ? unbounded : `up to ${split.until}`;
    const counts = `${counted(split.written, 'file')} written, ${grouped(split.unchanged)} unchanged`;
    lines.push(`Published ${unwritten?.split === undefined ? upTo : 'only in part'} in ${split.folder}: ${counts}`);
  }
  if (options.report !== undefined && unwritten?.report === undefined) lines.push(`Wrote ${options.report}`);
  return lines;
}

function warningsOf({ kept, missed, lateOverrides: late, pool, split }: DailySummary): string[] {
  const passedOver = (count: number, noun: string): string => `Passed over ${counted(count, noun)} in the pool`;
  const later = `days after ${split?.until}`;
  const warnings = [
    pool?.skipped.length && `${passedOver(pool.skipped.length, 'puzzle')}: ${some(pool.skipped, { separator: '; ' })}`,
    kept > 0 && pool?.doubtful && `${passedOver(pool.doubtful, 'doubtful puzzle')}; --doubtful takes them too.`,
    kept > 0 && pool?.tiles && `${passedOver(pool.tiles, 'mosaic tile')}; a schedule can choose tiles by "id".`,
    pool?.dryOn && `The pool runs dry on ${pool.dryOn}; puzzles are generated from there on.`,
    late.length > 0 && `Days already in the calendar stay as they are, whatever the schedule now says: ${some(late)}`,
    split?.removed && `Removed ${counted(split.removed, 'file')} of ${later} from ${split.folder}.`,
    split?.strays.length && `Left files of ${later} that are not from this calendar: ${some(split.strays)}`,
  ];
  for (const [reason, days] of groupBy(missed, ({ reason }) => reason))
    warnings.push(`Could not make ${some(days.map(({ date }) => date))}: ${reason}`);
  return warnings.filter((warning) => typeof warning === 'string');
}
