import { colourAt, LEAST_COLOUR_DISTANCE } from '../../core/puzzle/palette.js';
import { colourDistance } from '../../support/colour.js';
import type { BoardView } from './board-view.js';
import { paint } from './clue-view.js';
import type { Tool } from './controls.js';
import { button, buttonGroup, element, setPressed } from './dom.js';
import { BLANK, CROSS, type Mark, tentative } from './marks.js';
import { load, save } from './storage.js';
import { say } from './text.js';

const TOOLS = ['fill', 'cross', 'clear', 'move'] as const;
const COLOUR_KEYS = [...'1234567890'];
const LETTERS_KEY = 'nonoforge-letters';

/** What the player marks with: a tool, a colour, and whether the marks are tentative. */
export class Toolbox {
  readonly tools: HTMLElement;
  /** Only a puzzle of several colours has one. */
  readonly palette: HTMLElement | undefined;
  tool: Tool = 'fill';
  private fill: Mark;
  private isTentative = false;
  private lettered: boolean;
  private readonly toolButtons = TOOLS.map((tool) => button(say(tool), () => this.choose(tool), { icon: tool }));
  private readonly swatches: HTMLElement[];
  private readonly maybe = button(say('maybe'), () => this.onKey('m'), { icon: 'maybe', shortcut: 'M' });
  private readonly letters = button(say('letters'), () => this.onKey('l'), { kind: 'bare', shortcut: 'L' });

  /** `lettered` is the site's choice, which the player's overrides. */
  constructor(
    private readonly board: BoardView,
    lettered: boolean,
    private readonly lettersChanged: (lettered: boolean) => void,
  ) {
    const { fills, clues } = board.game;
    const { palette, background } = clues;
    this.fill = fills[0];
    for (const [at, made] of this.toolButtons.entries()) made.value = TOOLS[at];
    this.tools = buttonGroup(
      say('tool'),
      'tools',
      element('div', { class: 'choice' }, ...this.toolButtons),
      this.maybe,
    );
    this.swatches = palette === undefined ? [] : fills.map((letter) => this.swatch(letter));
    this.letters.classList.add('letters');
    this.palette = palette && buttonGroup(say('palette'), 'palette', ...this.swatches, this.letters);
    const chosen = load(LETTERS_KEY);
    this.lettered =
      palette !== undefined && (typeof chosen === 'boolean' ? chosen : lettered || hasLookalikes(palette, background));
    board.root.addEventListener('click', ({ target }) => {
      const letter = (target as HTMLElement).closest<HTMLElement>('.clue span')?.dataset.letter;
      if (letter !== undefined) this.choose('fill', letter);
    });
    this.show();
  }

  /** Tells the view whether letters are on. It is first called once that view is whole. */
  showLetters(lettered = this.lettered): void {
    this.lettered = lettered;
    setPressed(this.letters, lettered);
    this.lettersChanged(lettered);
  }

  markOf(tool: Exclude<Tool, 'move'>): Mark {
    const mark = { fill: this.fill, cross: CROSS, clear: BLANK }[tool];
    return this.isTentative ? tentative(mark) : mark;
  }

  choose(tool: Tool, fill = this.fill): void {
    this.tool = tool;
    this.fill = fill;
    this.show();
  }

  /** Returns whether the key is one of its own. */
  onKey(key: string): boolean {
    const { fills } = this.board.game;
    const numbered = fills[COLOUR_KEYS.indexOf(key)];
    if (key === 'm') this.isTentative = !this.isTentative;
    else if (this.palette === undefined) return false;
    else if (numbered !== undefined) this.choose('fill', numbered);
    else if (key === 'c') this.choose('fill', fills[colourAt(this.fill) % fills.length]);
    else if (key === 'l') {
      this.showLetters(!this.lettered);
      save(LETTERS_KEY, this.lettered);
    } else return false;
    this.show();
    return true;
  }

  private swatch(letter: Mark): HTMLElement {
    const { words, game } = this.board;
    const shortcut = COLOUR_KEYS[colourAt(letter) - 1];
    const made = button(words.name(colourAt(letter), 'name'), () => this.choose('fill', letter), {
      kind: 'bare',
      shortcut,
    });
    made.classList.add('swatch');
    made.dataset.key = shortcut ?? '';
    paint(made, game.clues, letter);
    return made;
  }

  private show(): void {
    const { root, game } = this.board;
    root.dataset.tool = this.tool;
    for (const made of this.toolButtons) setPressed(made, made.value === this.tool);
    for (const [at, made] of this.swatches.entries()) setPressed(made, game.fills[at] === this.fill);
    setPressed(this.maybe, this.isTentative);
  }
}

/** Pixel art and imported puzzles may have colours that nobody could tell apart in a clue. */
function hasLookalikes(palette: readonly string[], background: string | undefined): boolean {
  const hues = background === undefined ? palette : [...palette, background];
  return hues.some((hue, at) => hues.slice(0, at).some((other) => colourDistance(hue, other) < LEAST_COLOUR_DISTANCE));
}
