/** `1234567` as "1,234,567", whatever the locale. */
export function grouped(value: number): string {
  return String(value).replace(/^-?\d{4,}/, (digits) => digits.replace(/\B(?=(\d{3})+$)/g, ','));
}

/** "1 puzzle", "2,000 puzzles". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${grouped(count)} ${count === 1 ? noun : plural}`;
}

export function capitalised(text: string): string {
  return text.replace(/^./u, (first) => first.toUpperCase());
}

/** Whole seconds as a clock shows them: "4:32", or "1:04:32". */
export function timeText(seconds: number): string {
  const padded = (value: number): string => String(Math.floor(value) % 60).padStart(2, '0');
  const minutes = Math.floor(seconds / 60);
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${padded(minutes)}`}:${padded(seconds)}`;
}

export function megabytes(bytes: number): string {
  return `${bytes / 2 ** 20} MB`;
}

/** The first few items, and how many more there are. A job that runs every night must not fill its log with one list. */
export function some(items: readonly string[], { most = 5, separator = ', ' } = {}): string {
  const more = items.length > most ? ` and ${grouped(items.length - most)} more` : '';
  return `${items.slice(0, most).join(separator)}${more}`;
}

/** The lines of a table, with two spaces between its columns. */
export function aligned(rows: readonly (readonly string[])[]): string[] {
  const widths = rows[0].map((_, at) => Math.max(...rows.map((cells) => cells[at].length)));
  return rows
    .map((cells) => cells.map((cell, at) => cell.padEnd(widths[at] + 2)).join(''))
    .map((line) => line.trimEnd());
}
