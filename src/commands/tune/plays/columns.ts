// In each list, an earlier name wins where a header has several.
const ID_NAMES = ['puzzleid', 'id', 'puzzle'];
const DATE_NAMES = ['puzzledate', 'date', 'day'];
const PLAYER_NAMES = ['playerid', 'userid', 'player', 'user', 'playername', 'username'];
const HINTS_NAMES = ['hints', 'hintsused', 'usedhints', 'hintcount', 'hint'];
const TIME_WORDS = [
  { words: ['seconds', 'second', 'secs', 'sec'], unit: 1 },
  { words: ['minutes', 'mins', 'min'], unit: 60 },
  { words: ['milliseconds', 'millis', 'ms'], unit: 0.001 },
  { words: ['duration', 'elapsed'], unit: 1 },
  { words: ['time'], unit: 1 },
];
/** Words that leave a heading's meaning as it is. Any other, as in "start time", makes it a different column. */
const QUALIFIERS = new Set('solve solving solved play total taken spent to in h hh m mm s ss'.split(' '));

function wordsOf(heading: string): string[] {
  const spaced = heading.normalize('NFKC').replace(/([a-z])([A-Z])/g, '$1 $2');
  return spaced.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** The index in `TIME_WORDS` of what a heading names, or -1. */
function timeKind(words: readonly string[]): number {
  const known = (word: string): boolean => QUALIFIERS.has(word) || TIME_WORDS.some((kind) => kind.words.includes(word));
  if (!words.every(known)) return -1;
  return TIME_WORDS.findIndex((kind) => kind.words.some((word) => words.includes(word)));
}

/**
 * Undefined unless these cells are a header that names both the puzzle and the time. A missing column is `at` -1, `unit` is
 * the seconds in a bare time of 1, and `doubled` is a heading that is there twice, so that the column meant is not known.
 */
export function findColumns(cells: readonly string[]) {
  const words = cells.map(wordsOf);
  const names = words.map((heading) => heading.join(''));
  const [id, date, player, hints] = [ID_NAMES, DATE_NAMES, PLAYER_NAMES, HINTS_NAMES].map((known) =>
    bestOf(names.map((name) => known.indexOf(name))),
  );
  const kinds = words.map(timeKind);
  // "solve time" is surer than a bare "time", which may be the time of day.
  const time = bestOf(kinds.map((kind, at) => (names[at] === 'time' ? TIME_WORDS.length : kind)));
  if (time < 0 || (id < 0 && date < 0)) return undefined;
  const doubled =
    cells[[id < 0 ? date : id, time, player, hints].find((at) => names.lastIndexOf(names[at]) > at) ?? -1];
  return { at: { id, date, time, player, hints }, unit: TIME_WORDS[kinds[time]].unit, count: cells.length, doubled };
}

/** The first index of the lowest rank that is not -1, or else -1. */
function bestOf(ranks: readonly number[]): number {
  return ranks.indexOf(ranks.reduce((best, rank) => (rank >= 0 && rank < best ? rank : best), Infinity));
}
