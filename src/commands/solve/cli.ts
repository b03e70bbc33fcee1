import { designOf } from '../../core/puzzle/design.js';
import { type LegendWords, type Paint, paintedText } from '../../core/puzzle/puzzle-text.js';
import type { Step } from '../../core/solver/explain/steps.js';
import { ENGLISH_TAG } from '../../support/language/built-in.js';
import { commandWith, EXIT } from '../shared/command.js';
import { JsonList } from '../shared/json-list.js';
import type { Terminal } from '../shared/terminal.js';
import { differencesText, headline } from '../shared/verdict-text.js';
import { SOLVE_OPTIONS } from './options.js';
import type { Solved } from './solve.js';

export default commandWith(SOLVE_OPTIONS, {
  name: 'solve',
  summary: 'Print a puzzle with its solution, or how far logic gets',
  examples: [
    ['solve heart.non --steps', 'Explain how to solve a puzzle'],
    ['solve spring.json --number 12 --json', "The steps of a pack's twelfth puzzle, as data"],
  ],
  async run(options, terminal) {
    const { solve } = await import('./solve.js');
    const { loadLanguage } = await import('../../formats/pack/language-option.js');
    const { stepsOf } = await import('../../core/solver/explain/steps.js');
    const onSeveral = (): void =>
      terminal.warn(`${options.input} holds several puzzles. This is the first; --id or --number chooses another.`);
    const language = await loadLanguage(options.language ?? ENGLISH_TAG, options);
    const solved = await solve({ ...options, language: options.language && language, onSeveral });
    const steps = (): Iterable<Step> => stepsOf(solved, { language });
    if (options.json) await printJson(solved, steps(), terminal);
    else {
      const { stepsText } = await import('./steps-text.js');
      const text = stepsText(designOf(solved), language, terminal.paint);
      await terminal.print(`${headline(solved)}\n`);
      if (options.steps) for (const part of text.parts(steps())) await terminal.draw(part);
      await terminal.draw(outcomeText(solved, terminal.paint, text.words));
    }
    return solved.verdict === 'no-guess' ? EXIT.done : EXIT.fellShort;
  },
});

async function printJson(solved: Solved, steps: Iterable<Step>, terminal: Terminal): Promise<void> {
  const list = new JsonList(terminal, `${JSON.stringify(solved).slice(0, -1)},"steps":[`);
  for (const step of steps) await list.add(step);
  await list.close(']}');
}

function outcomeText(solved: Solved, paint: Paint | undefined, words: LegendWords): string {
  const picture = paintedText(solved, solved.grid, paint, words);
  if (solved.verdict === 'no-guess') return picture;
  const parts = [`Line logic gets this far. Undecided cells are marked ?.\n${picture}`];
  if (solved.verdict === 'ambiguous') parts.push(differencesText(solved.solutions, designOf(solved), paint));
  if (solved.verdict === 'needs-lookahead') {
    parts.push(`The only solution, found by search:\n${paintedText(solved, solved.solution, paint, words)}`);
  }
  return parts.join('\n\n');
}
