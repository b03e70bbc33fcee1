import { timeText } from '../../support/words.js';
import { answerTo } from './answer.js';
import type { Entry, PageData } from './data.js';
import { button, element } from './dom.js';
import { mosaicsOf, mosaicTally, mosaicView } from './mosaic-view.js';
import { timesButton } from './progress.js';
import { nextAfter } from './suggestion.js';
import { say } from './text.js';

export function resultView({ puzzle }: Entry, seconds: number, hints: number): HTMLElement[] {
  const { title, credits } = answerTo(puzzle);
  return [
    element('strong', { dir: 'auto' }, title || say('wellDone')),
    element('span', {}, say('solvedIn', { time: timeText(seconds), hints })),
    element('small', { dir: 'auto' }, credits),
  ];
}

/** The mosaic that a solved puzzle has joined, if any, and where to go from it. */
export function onwardView(entry: Entry, entries: readonly Entry[], data: PageData, again: () => void): HTMLElement[] {
  const next = nextAfter(entry, entries);
  // With one puzzle there is no list, which is where the times otherwise are.
  const onward = entries.some((other) => other !== entry)
    ? element('a', { class: 'button primary', href: next?.link ?? '#' }, say(next ? 'nextPuzzle' : 'allPuzzles'))
    : data.times !== false && timesButton(data.puzzles);
  const buttons = element('div', { class: 'onward' }, button(say('playAgain'), again), onward);
  const tiles = mosaicsOf(entries).find((mosaic) => mosaic.includes(entry));
  if (tiles === undefined) return [buttons];
  return [element('figure', {}, mosaicView(tiles), element('figcaption', {}, mosaicTally(tiles))), buttons];
}

/** Tells the page that embeds this one, or else this window itself. Nothing in it is secret, so any origin may hear. */
export function tellHost({ puzzle: { id, date, tier }, number }: Entry, seconds: number, hints: number): void {
  if (number > 0) parent.postMessage({ type: 'nonoforge:solved', id, number, date, tier, seconds, hints }, '*');
}
