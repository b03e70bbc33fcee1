import { expect, test } from 'vitest';
import { finishedNumbers, Game } from '../../../src/web/player/game.js';
import { dragged, pressed } from '../../../src/web/player/marks.js';
import { cluesOfRows } from '../../helpers/pictures.js';

test.each([
  // clue     line       dimmed
  [[2, 1], '??????', '--'],
  [[2, 1], '?##?#?', 'xx'],
  [[2, 1], '.##.??', 'x-'],
  [[2, 1], '???.#.', '-x'],
  [[2, 1], '?##???', '--'],
  [[2, 1], '#.????', '--'],
  [[1, 1], '#.?#?.#', '--'],
  [[1], '#.#', '-'],
  [[], '???', 'x'],
  [[], '?#?', '-'],
])('%j on %s dims %s', (clue, line, dimmed) => {
  expect(
    finishedNumbers({ runs: clue, colours: undefined }, line)
      .map((done) => (done ? 'x' : '-'))
      .join(''),
  ).toBe(dimmed);
});

test.each([
  ['aab???', [true, true, false]],
  ['aaa???', [false, false, false]],
  ['bb.??a', [false, false, true]],
  ['aab?a?', [true, true, true]],
])('2a 1b 1a on %s dims %j', (line, dimmed) => {
  expect(finishedNumbers({ runs: [2, 1, 1], colours: 'aba' }, line)).toEqual(dimmed);
});

test.each([
  // line    mark  after a drag along it
  ['##?##', '.', '##.##'],
  ['?.?+-', '#', '#.###'],
  ['##.#+', '#', '??.?+'],
  ['?#.-?', '+', '+#.-+'],
  ['?a?B.', 'b', 'babb.'],
  ['ac?B.', 'b', 'bbbb.'],
  ['ab.A?', '?', '?????'],
])('%s dragged with %s is %s', (line, mark, after) => {
  expect([...line].map((cell) => dragged(cell, mark, line[0])).join('')).toBe(after);
});

test.each([
  ['#', '.', '.'],
  ['#', '#', '?'],
  ['#', '-', '#'],
  ['+', '-', '-'],
  ['A', 'a', 'a'],
])('%s pressed with %s is %s', (cell, mark, after) => expect(pressed(cell, mark)).toBe(after));

test('a move is undone whole, and a new move ends what could be redone', () => {
  const game = new Game(cluesOfRows(['##.']));
  game.set(0, '#');
  game.set(1, '#');
  game.endMove();
  expect(game.isSolved).toBe(true);
  game.undo();
  expect([game.grid(), game.canUndo, game.canRedo]).toEqual([['???'], false, true]);
  game.set(2, '.');
  game.endMove();
  game.redo();
  expect([game.grid(), game.canRedo]).toEqual([['??.'], false]);
});
