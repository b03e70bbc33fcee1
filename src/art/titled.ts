import { SUBJECTS } from './catalogue.js';
import type { Subject } from './subject.js';

const BY_TITLE = new Map(SUBJECTS.map((subject) => [subject.title.toLowerCase(), subject]));

/** The subjects that a generated puzzle's title names. A pair names two. */
export function subjectsTitled(title: string): Subject[] {
  const whole = title.toLowerCase();
  return (BY_TITLE.has(whole) ? [whole] : whole.split(' and ')).flatMap((part) => BY_TITLE.get(part) ?? []);
}
