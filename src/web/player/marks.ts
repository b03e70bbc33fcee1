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
 * What a drag leaves in its cells. It passes over other work, unless it is there to clear. One that sets out along its
 * own mark takes that off, and one that sets out along another colour paints over colours.
 */
export function draggedAlong(line: readonly Mark[], wanted: Mark): Mark[] {
  const first = line[0] === wanted ? line[1] : line[0];
  return line.map((current) => {
    if (wanted === BLANK) return BLANK;
    if (first === wanted) return current === wanted ? BLANK : current;
    return [first, current, wanted].every(isColour) ? wanted : carriedOver(current, wanted);
  });
}

/** What a mark that is carried along leaves in a cell. */
export function carriedOver(current: Mark, wanted: Mark): Mark {
  return current === BLANK || (isTentative(current) && !isTentative(wanted)) ? wanted : current;
}

function isColour(mark: Mark = BLANK): boolean {
  return /[a-z]/.test(mark);
}
