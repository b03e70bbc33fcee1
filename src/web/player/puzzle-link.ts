import { timeText } from '../../support/words.js';
import type { Entry } from './data.js';
import { element } from './dom.js';
import { loadProgress } from './progress.js';
import { dateText, say, sizeText, tierText } from './text.js';

/** A link to a puzzle, as yet with nothing in it. Its classes and its label say how far the player has got. */
export function linkTo({ puzzle, name, link }: Entry, kind: 'card' | 'tile', title = ''): HTMLAnchorElement {
  const { result, marks } = loadProgress(puzzle.id);
  const state = result ? 'solved' : marks && 'started';
  const message = result ? (title ? 'cardSolvedTitled' : 'cardSolved') : marks ? 'cardStarted' : 'card';
  const label = say(message, {
    name: puzzle.date ? dateText(puzzle.date, 'long') : name,
    tier: tierText(puzzle.tier),
    size: sizeText(puzzle),
    time: timeText(result?.seconds ?? 0),
    title,
  });
  return element('a', { class: `${kind} ${state}`, href: link, 'aria-label': label, title: label });
}
