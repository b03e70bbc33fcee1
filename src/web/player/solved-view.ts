import { timeText } from '../../support/words.js';
import { answerTo } from './answer.js';
import type { Entry, PageData } from './data.js';
import { button, element } from './dom.js';
import { mosaicView } from './mosaic-view.js';
import { earnedTitle, isSolved, timesButton } from './progress.js';
import { nextAfter, suggestion } from './suggestion.js';
import { say } from './text.js';

export function resultView(entry: Entry, seconds: number, hints: number): HTMLElement[] {
  return [
    element('strong', { dir: 'auto' }, earnedTitle(entry) || say('wellDone')),
    element('span', {}, say('solvedIn', { time: timeText(seconds), hints })),
    element('small', { dir: 'auto' }, answerTo(entry.puzzle).credits),
  ];
}

/** The mosaic that a solved puzzle has joined, if any, and where to go from it. */
export function onwardView(entry: Entry, entries: readonly Entry[], data: PageData, again: () => void): HTMLElement[] {
  const { number, tiles } = entry;
  const next = number === 0 ? suggestion(entries, data.tiers[0])?.entry : nextAfter(entry, entries);
  // With one puzzle there is no list, which is where the times otherwise are.
  const onward = entries.some((other) => other !== entry)
    ? element('a', { class: 'button primary', href: next?.link ?? '#' }, say(next ? 'nextPuzzle' : 'allPuzzles'))
    : data.times !== false && timesButton(data.puzzles);
  const buttons = element('div', { class: 'onward' }, button(say('playAgain'), again), onward);
  if (tiles === undefined) return [buttons];
  const tally = say('mosaicTally', { solved: tiles.filter(isSolved).length, count: tiles.length });
  return [element('figure', {}, mosaicView(tiles), element('figcaption', {}, tally)), buttons];
}

/** Tells the page that embeds this one, or else this window itself. Nothing in it is secret, so any origin may hear. */
export function tellHost({ puzzle: { id, date, tier }, number }: Entry, seconds: number, hints: number): void {
  if (number > 0) parent.postMessage({ type: 'nonoforge:solved', id, number, date, tier, seconds, hints }, '*');
}
