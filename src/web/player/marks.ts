/**
 * One character. A firm mark is as the solver writes it: `#` or a colour's letter, `.` crossed out, and `?` blank.
 * Its tentative form is `+`, the capital letter, or `-`.
 */
export type Mark = string;

export const BLANK = '?';
export const CROSS = '.';
export const BLACK = '#';

export function tentative(mark: Mark): Mark {
  return mark === BLACK ? '+' : mark === CROSS ? '-' : mark.toUpperCase();
}

export function firm(mark: Mark): Mark {
  return mark === '+' ? BLACK : mark === '-' ? CROSS : mark.toLowerCase();
}

export function isTentative(mark: Mark): boolean {
  return firm(mark) !== mark;
}

/** What a press on one cell leaves there. The same mark again takes it off, and a tentative one spoils no firm one. */
export function pressed(current: Mark, wanted: Mark): Mark {
  if (current === wanted) return BLANK;
  return isTentative(wanted) && current !== BLANK && !isTentative(current) ? current : wanted;
}

/**
 * What a drag leaves in a cell. It passes over other work, unless it is there to clear. `first` is what it sets out
 * along: its own mark, which it then takes off, or another colour, which lets it paint over colours.
 */
export function dragged(current: Mark, wanted: Mark, first: Mark = BLANK): Mark {
  if (wanted === BLANK) return BLANK;
  if (first === wanted) return current === wanted ? BLANK : current;
  const repaints = [first, current, wanted].every((mark) => /[a-z]/.test(mark));
  return repaints || current === BLANK || (isTentative(current) && !isTentative(wanted)) ? wanted : current;
}
