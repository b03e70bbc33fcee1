import { examine } from '../core/forge/examine.js';
import type { StatedPuzzle } from '../core/puzzle/puzzle.js';
import { quote } from '../support/errors.js';
import { LIMITS } from '../support/limits.js';
import { grouped } from '../support/words.js';
import type { FileFormat, Warn } from './format.js';
import { type InkedClue, inksIn, lettered, parseHue } from './inks.js';
import {
  type Chunks,
  checkPictureFits,
  checkRunCount,
  FileFault,
  type MutableCredits,
  parseRun,
  pastSideLimit,
  triangularCells,
  triddler,
} from './reading.js';
import { parseImage } from './xml-image.js';
import { walkXml, type XmlElement, type XmlVisitor } from './xml-walk.js';

export { writer } from './xml-writer.js';
export const format: FileFormat = { sniff: sniffXml, whole: true, read: readXml };

/** A set's credits may follow its puzzles, so this many wait for them. A longer set streams. */
const MOST_HELD = 1000;

async function* readXml(chunks: Chunks, warn: Warn = () => {}): AsyncGenerator<StatedPuzzle> {
  const visitor = new SetVisitor(warn);
  const held: StatedPuzzle[] = [];
  let count = 0;
  let creditsOfFirst = 0;
  for await (const puzzle of walkXml(chunks, visitor)) {
    held.push(puzzle);
    if (++count === MOST_HELD + 1) creditsOfFirst = Object.keys(visitor.setCredits).length;
    if (count > MOST_HELD) for (const each of held.splice(0)) yield { ...visitor.setCredits, ...each };
  }
  for (const each of held) yield { ...visitor.setCredits, ...each };
  if (count > MOST_HELD && Object.keys(visitor.setCredits).length > creditsOfFirst)
    warn(
      `the set's credits follow more than ${grouped(MOST_HELD)} puzzles, which go without them; move them to its start`,
    );
}

/** A drawing, a page or some program's settings has a whole element's name, and none that speaks of puzzles. */
function sniffXml(head: string): 'certain' | 'foreign' | 'likely' | undefined {
  if (!head.trimStart().startsWith('<')) return undefined;
  if (/<(?:puzzle|clues|nonogram|!doctype\s+pbn)/i.test(head)) return 'certain';
  return /<[\w:-]+[\s/>]/.test(head) ? 'foreign' : 'likely';
}

/** The only element that each of these may hold. Anything else there would be a clue that we fail to count. */
const ONLY_CHILD = new Map([
  ['clues', 'line'],
  ['line', 'count'],
  ['count', ''],
  ['image', ''],
]);
const PARENT = new Map([
  ['puzzle', 'puzzleset'],
  ['clues', 'puzzle'],
  ['line', 'clues'],
  ['count', 'line'],
]);

/** One puzzle's parts so far. */
interface XmlEntry {
  readonly line: number;
  readonly credits: MutableCredits;
  readonly defaultColour: string;
  readonly background: string;
  /** The colour of each character in an image. */
  readonly colours: Map<string, string>;
  /** Each colour as its element writes it, by name. */
  readonly hues: Map<string, { readonly text: string; readonly line: number }>;
  /** The line of the first count of 0. */
  zeroLine?: number;
  rows?: InkedClue[];
  columns?: InkedClue[];
  image?: XmlElement;
}

class SetVisitor implements XmlVisitor<StatedPuzzle> {
  readonly setCredits: MutableCredits = {};
  private entry: XmlEntry | undefined;
  private clues: InkedClue[] = [];
  private runs: number[] = [];
  private inks: string[] = [];
  private warnedOfZero = false;

  constructor(private readonly warn: Warn) {}

  open(element: XmlElement): void {
    const { name, parent, line } = element;
    if (!parent && name !== 'puzzleset' && name !== 'puzzle') {
      throw new FileFault(line, `not webpbn XML: expected <puzzleset>, got <${name.slice(0, 60)}>`);
    }
    const belongsIn = (outer: string): boolean =>
      (ONLY_CHILD.get(outer) ?? name) === name && (PARENT.get(name) ?? outer) === outer;
    if (parent && !belongsIn(parent.name))
      throw new FileFault(line, `<${name.slice(0, 60)}> does not belong in <${parent.name.slice(0, 60)}>`);
    if (name === 'puzzle') this.entry = openPuzzle(element, this.setCredits);
    else if (name === 'clues') this.clues = [];
    else if (name === 'line') [this.runs, this.inks] = [[], []];
  }

  close(element: XmlElement): StatedPuzzle | undefined {
    const { entry } = this;
    const { name, parent, line, text } = element;
    if (!entry) {
      // A set's title names the set, but its other credits hold for each puzzle in it.
      if (name !== 'title') takeCredit(this.setCredits, element);
      return undefined;
    }
    if ((name === 'clues' || name === 'line') && text.trim() !== '') {
      throw new FileFault(line, `expected <${ONLY_CHILD.get(name)}> in <${name}>, got the text ${quote(text.trim())}`);
    }
    if (name === 'count') {
      checkRunCount(this.runs.push(parseRun(text.trim(), line)), line);
      this.inks.push(keyword(element, 'color') ?? entry.defaultColour);
    } else if (name === 'line') {
      const hasZero = this.runs.includes(0);
      if (hasZero && this.runs.length > 1) throw blotted(line, 'a count of 0 stands beside another count');
      if (hasZero) entry.zeroLine ??= line;
      const count = this.clues.push(hasZero ? { runs: [] } : { runs: this.runs, inks: this.inks });
      if (count > LIMITS.largestSideRead) throw pastSideLimit(line, 'the number of clues');
    } else if (name === 'clues') takeClues(entry, element, this.clues);
    else if (name === 'color') takeColour(entry, element);
    else if (name === 'image' && parent?.name === 'solution') {
      // The goal comes before any other solution. A saved game is only some player's progress.
      const type = keyword(parent, 'type') ?? 'goal';
      if (type === 'goal' || (type === 'solution' && !entry.image)) entry.image = element;
    } else if (parent?.name === 'puzzle') takeCredit(entry.credits, element);
    if (name !== 'puzzle') return undefined;
    this.entry = undefined;
    const puzzle = finish(entry);
    if (entry.zeroLine !== undefined) this.judgeZero(puzzle, entry.zeroLine);
    return puzzle;
  }

  /** Some programs write a count of 0 for an empty line. To the format's own solver it is a run of hidden length. */
  private judgeZero(puzzle: StatedPuzzle, line: number): void {
    if (examine(puzzle).proof.verdict === 'impossible')
      throw blotted(line, 'with a count of 0 as an empty line, it has no solution');
    if (!this.warnedOfZero)
      this.warn(`line ${line}: a count of 0 is read as an empty line, but it may be a blotted clue`);
    this.warnedOfZero = true;
  }
}

function keyword({ attributes }: XmlElement, name: string): string | undefined {
  return attributes.get(name)?.trim().toLowerCase();
}

function openPuzzle(element: XmlElement, credits: MutableCredits): XmlEntry {
  const { line } = element;
  const type = keyword(element, 'type') ?? 'grid';
  if (type === 'triddler') throw triddler(line);
  if (type !== 'grid') throw new FileFault(line, `a puzzle of type ${quote(type)}; only "grid" is supported`);
  return {
    line,
    credits: { ...credits },
    defaultColour: keyword(element, 'defaultcolor') ?? 'black',
    background: keyword(element, 'backgroundcolor') ?? 'white',
    colours: new Map([
      ['.', 'white'],
      ['X', 'black'],
    ]),
    hues: new Map(),
  };
}

function takeCredit(credits: MutableCredits, { name, text }: XmlElement): void {
  const value = text.trim();
  const noted = name === 'note' ? /^licen[cs]e:\s*(.+)/is.exec(value)?.[1] : undefined;
  if (value === '') return;
  if (name === 'title' || name === 'author' || name === 'copyright') credits[name] = value;
  else if (name === 'license' || name === 'licence' || noted) credits.license = noted ?? value;
}

function takeClues(entry: XmlEntry, element: XmlElement, clues: InkedClue[]): void {
  const { line } = element;
  const type = keyword(element, 'type');
  if (type !== 'rows' && type !== 'columns') {
    throw new FileFault(line, `<clues>: expected the type "rows" or "columns", got ${quote(type)}`);
  }
  if (entry[type]) throw new FileFault(line, `the clues for ${type} are given twice`);
  if (clues.length === 0) throw new FileFault(line, `the clues for ${type} have no <line>`);
  entry[type] = clues;
}

function takeColour({ colours, hues }: XmlEntry, element: XmlElement): void {
  const name = keyword(element, 'name') ?? '';
  const character = element.attributes.get('char');
  if (character?.length === 1) colours.set(character, name);
  hues.set(name, element);
}

function blotted(line: number, evidence: string): FileFault {
  return new FileFault(line, `a blotted puzzle (${evidence}); runs of hidden length are not supported`);
}

function finish(entry: XmlEntry): StatedPuzzle {
  const { rows, columns, credits, image, colours, hues, line } = entry;
  const drawn = image && parseImage(image, colours);
  if (drawn ? !rows !== !columns : !rows || !columns) {
    const lacking = rows || columns ? `clues for ${rows ? 'columns' : 'rows'}` : undefined;
    throw new FileFault(line, `the puzzle has no ${lacking ?? `clues and no ${image ? 'complete ' : ''}goal image`}`);
  }
  const inkOf = (mark: string): string | undefined =>
    colours.get(mark) === entry.background ? undefined : colours.get(mark);
  // A colour that splits a cell along its diagonal does no harm unless it is used.
  for (const ink of [...inksIn([...(rows ?? []), ...(columns ?? [])]), ...[...new Set(drawn?.join(''))].map(inkOf)]) {
    const hue = hues.get(ink ?? entry.background);
    if (hue && /[/\\]/.test(hue.text)) throw triangularCells(hue.line);
  }
  const hueOf = (name: string): string | undefined => parseHue(hues.get(name)?.text ?? '') ?? parseHue(name);
  const picture = drawn && { rows: drawn, inkOf };
  const puzzle = lettered({ line, rows, columns, picture, hueOf, background: hueOf(entry.background) });
  if (image && drawn) checkPictureFits(drawn, 'image', puzzle, image.line);
  return { ...credits, ...puzzle };
}
