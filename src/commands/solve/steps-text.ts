import { formatClue } from '../../core/puzzle/clues.js';
import type { Design } from '../../core/puzzle/design.js';
import { type LegendWords, legendText, type Paint, paintRuns } from '../../core/puzzle/puzzle-text.js';
import type { Step } from '../../core/solver/explain/steps.js';
import type { Catalogue } from '../../support/language/catalogue.js';
import { phrasebookOf } from '../../support/language/phrasebook.js';

/** Between a label and the line of cells that it names. */
const GAP = 3;

/** What `solve --steps` prints of one puzzle, in the player's language. */
export function stepsText(design: Design, language: Catalogue, paint: Paint | undefined) {
  const phrasebook = phrasebookOf(language);
  const say = phrasebook.sayer('steps');
  const words: LegendWords = {
    colour: (name) => phrasebook.colour(name),
    legend: (colours, background) => say('legend', { colours, background }),
  };
  return { words, parts };

  function* parts(steps: Iterable<Step>): Generator<string> {
    if (design.palette) yield say('colours', { legend: legendText(design, paint, words) });
    yield `${say(design.palette ? 'colourKey' : 'key')}\n`;
    let pass = 0;
    for (const step of steps) {
      if (step.pass === 2 && pass === 0) yield `${say('pass', { pass: 1, direction: 'row' })}\n\n  ${say('noRow')}\n`;
      if (step.pass !== pass) yield `${say('pass', { pass: step.pass, direction: step.line.direction })}\n`;
      pass = step.pass;
      yield textOf(step);
    }
    if (pass === 0) yield `${say('noCell')}\n`;
  }

  function textOf({ line, clue, colors, before, after, deductions }: Step): string {
    const [known, gives] = [say('known'), say('gives')];
    const width = Math.max(known.length, gives.length) + GAP;
    const runs = paintRuns(formatClue(clue, ' ', colors), design.palette, paint);
    return [
      `  ${say('line', { direction: line.direction, line: line.index + 1, clue: runs })}`,
      `    ${known.padEnd(width)}${before}`,
      `    ${gives.padEnd(width)}${after}`,
      ...deductions.map(({ text }) => `    ${text}`),
      '',
    ].join('\n');
  }
}
