import { answerTo } from './answer.js';
import type { PagePuzzle } from './data.js';
import { element } from './dom.js';
import { paintAnswer } from './picture.js';

export function pictureOf(puzzle: PagePuzzle): HTMLCanvasElement {
  return paintAnswer(element('canvas', { class: 'picture', 'aria-hidden': 'true' }), {
    ...puzzle,
    ...answerTo(puzzle),
  });
}
