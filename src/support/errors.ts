/** The call or an input file is unusable. The message is written for the user and names the cause. */
export class NonoforgeError extends Error {
  override readonly name = 'NonoforgeError';
}

const LONGEST_QUOTE = 60;

/** A value as an error message shows it: quoted, on one line and cut short. */
export function quote(value: unknown): string {
  const text = textOf(value);
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

function textOf(value: unknown): string {
  if (typeof value === 'number') return String(value);
  if (typeof value === 'bigint') return `${value}n`;
  const kind = value === undefined ? 'nothing' : typeof value === 'object' ? 'an object' : `a ${typeof value}`;
  return attempt(() => JSON.stringify(value)) ?? kind;
}

/** The error for an option with an unusable value. */
export function badOption(option: string, expected: string, got: unknown): NonoforgeError {
  return new NonoforgeError(`${option}: expected ${expected}, got ${quote(got)}`);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The message of an error that is meant for the user. Any other is a fault of ours, and is thrown on. */
export function refusalIn(error: unknown): string {
  if (error instanceof NonoforgeError) return error.message;
  throw error;
}

/** Undefined where the work fails, for a failure that does no harm or that a later step reports. */
export function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
