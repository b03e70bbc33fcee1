/** Stands near the start of each export and report, so that a later run knows what it may replace. */
export const OWN_MARK = 'generator "nonoforge"';
export const OWN_MARK_IN_HTML = '<meta name="generator" content="nonoforge">';

/** True also of the spellings that HTML and PDF need. */
export function bearsOwnMark(start: string): boolean {
  return /generator(?: |" content=)["(]nonoforge[")]/.test(start);
}
