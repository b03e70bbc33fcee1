/** Where the columns that matter are in a row. */
export interface Columns {
  readonly id?: number;
  readonly date?: number;
  readonly time: number;
  /** What a bare number in the time column counts, in seconds. */
  readonly unit: number;
  /** How many cells the header has. */
  readonly count: number;
  /** A heading that is there twice, so that the column meant is not known. */
  readonly doubled?: string;
}

// In each list, an earlier name wins where a header has several.
const ID_NAMES = ['puzzleid', 'id', 'puzzle'];
const DATE_NAMES = ['puzzledate', 'date', 'day'];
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

/** Undefined unless these cells are a header that names both the puzzle and the time. */
export function findColumns(cells: readonly string[]): Columns | undefined {
  const words = cells.map(wordsOf);
  const names = words.map((heading) => heading.join(''));
  const id = bestOf(names.map((name) => ID_NAMES.indexOf(name)));
  const date = bestOf(names.map((name) => DATE_NAMES.indexOf(name)));
  const kinds = words.map(timeKind);
  // "solve time" is surer than a bare "time", which may be the time of day.
  const time = bestOf(kinds.map((kind, at) => (names[at] === 'time' ? TIME_WORDS.length : kind)));
  if (time === undefined || (id === undefined && date === undefined)) return undefined;
  const doubled = [id ?? date, time].find((at) => at !== undefined && names.lastIndexOf(names[at]) !== at);
  const { unit } = TIME_WORDS[kinds[time]];
  return { id, date, time, unit, count: cells.length, doubled: doubled === undefined ? undefined : cells[doubled] };
}

/** The first index of the lowest rank that is not -1. */
function bestOf(ranks: readonly number[]): number | undefined {
  const lowest = ranks.reduce((best, rank) => (rank >= 0 && rank < best ? rank : best), Number.POSITIVE_INFINITY);
  return Number.isFinite(lowest) ? ranks.indexOf(lowest) : undefined;
}
