import { cluesOf } from '../../core/puzzle/clues.js';
import { designOf } from '../../core/puzzle/design.js';
import { pictureOfSolution } from '../../core/puzzle/picture.js';
import { HEART_CLUES, HEART_SOLUTION, LESSON } from '../../render/heart.js';
import { BoardView } from './board-view.js';
import type { PageData, PagePuzzle } from './data.js';
import { element, showDialog } from './dom.js';
import { Game } from './game.js';
import { lock } from './lock.js';
import { say } from './text.js';

// A puzzle to practise on has an id that is no hash, so it has no part in the pack's progress or times.

const HEART_REVEAL = {
  palette: ['#fff1f2', '#d6455d'],
  grid: HEART_SOLUTION.map((row) => row.replace(/\./g, '0').replace(/#/g, '1')),
};
const HEART: PagePuzzle = {
  id: 'practice',
  tier: 'easy',
  ...designOf(HEART_CLUES),
  locked: lock({ title: say('practiceHeart'), reveal: HEART_REVEAL }, HEART_SOLUTION),
};

const TULIP_SOLUTION = ['a.a.a', 'aabaa', '.aaa.', 'c.c.c', '.ccc.'];
const TULIP_HUES = { palette: ['#d32f2f', '#fdd835', '#1b5e20'], background: '#ffffff' };
const TULIP: PagePuzzle = {
  id: 'practice-colour',
  tier: 'easy',
  ...designOf(cluesOf(pictureOfSolution(TULIP_SOLUTION, TULIP_HUES))),
  locked: lock({ title: say('practiceTulip') }, TULIP_SOLUTION),
};

export const PRACTICE_PUZZLES = [HEART, TULIP];

/** Colours are taught only on a page that has them. */
export function showHowToPlay({ puzzles }: PageData): void {
  const hasColour = puzzles.some(({ palette }) => palette !== undefined);
  const steps = LESSON.map(({ grid, says }) => step(HEART, grid, say(says)));
  if (hasColour) steps.push(step(TULIP, TULIP_SOLUTION, say('colourRule')));
  const practise = ({ id }: PagePuzzle, label: string): HTMLElement =>
    element('a', { class: 'button primary', href: `#${id}` }, label);
  const topics = (['mouse', 'touch', 'keys', 'maybe', 'colours'] as const).filter(
    (topic) => hasColour || topic !== 'colours',
  );
  const links = [practise(HEART, say('tryHeart')), hasColour && practise(TULIP, say('tryTulip'))];
  const help = topics.flatMap((topic) => [
    element('dt', {}, say(topic)),
    element('dd', { class: 'faint' }, say(`${topic}Help`)),
  ]);
  const lesson = element('ol', { class: 'lesson' }, ...steps);
  showDialog(say('howToPlay'), lesson, element('div', { class: 'onward' }, ...links), element('dl', {}, ...help));
}

function step(puzzle: PagePuzzle, grid: readonly string[], text: string): HTMLElement {
  const board = new BoardView(new Game(puzzle, grid.join('')));
  board.showLetters(puzzle.palette !== undefined);
  board.root.setAttribute('aria-hidden', 'true');
  return element('li', {}, board.root, element('p', {}, text));
}
