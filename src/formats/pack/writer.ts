import { isColoured } from '../../core/puzzle/clues.js';
import type { Puzzle, Rejection } from '../../core/puzzle/puzzle.js';
import { type AtomicFile, removeLeftovers } from '../../support/files/atomic-file.js';
import type { Locked } from '../../support/files/lock.js';
import { type OutputContext, openOutput } from '../../support/files/output-guard.js';
import { LIMITS } from '../../support/limits.js';
import type { WarningOption } from '../../support/option-table.js';
import { VERSION } from '../../support/version.js';
import { PACK_FORMAT, PACK_VERSIONS, type PackVersion, type Recipe, tooManyPuzzles } from './format.js';
import { CALENDAR_OUTPUT, isEmptyPack, PACK_OUTPUT } from './overwrite-guard.js';
import { Spool } from './spool.js';

interface PackContext extends OutputContext, WarningOption, Locked {
  /** The run has read the calendar at the path and writes it again: with every day as it was, or with some changed. */
  readonly calendar?: 'extended' | 'changed';
}

/** Streams a pack to disk, one puzzle a line. The file appears on `finish`; call `discard` in a `finally`. */
export class PackWriter {
  count = 0;
  private version: PackVersion = PACK_VERSIONS.mono;
  /** A pipe can't go back to correct the version, so its puzzles wait here until that is known. */
  private waiting: Spool | undefined;

  private constructor(
    private readonly file: AtomicFile,
    private readonly recipe: Recipe,
    private readonly backup: boolean,
    private readonly run: PackContext,
  ) {
    if (file.canPatch) file.write(packOpening(recipe, this.version));
    else this.waiting = new Spool();
  }

  /** The release is added to the recipe. */
  static async create(path: string, recipe: Recipe, run: PackContext = {}): Promise<PackWriter> {
    // A backup of what holds nothing to lose would only push out the last one.
    const backup = run.calendar !== 'extended' && !(await isEmptyPack(path));
    const file = await openOutput(path, '--out', run.calendar ? CALENDAR_OUTPUT : PACK_OUTPUT, run);
    removeLeftovers(path);
    return new PackWriter(file, recipe, backup, run);
  }

  add(puzzle: Puzzle): void {
    this.addJson(JSON.stringify(puzzle));
  }

  /** Adds a puzzle that is already one line of JSON. */
  addJson(json: string): void {
    if (this.count === LIMITS.puzzlesInPack) throw tooManyPuzzles(`${this.file.path}:`);
    // The search spares black-and-white puzzles the parsing.
    if (this.version === PACK_VERSIONS.mono && json.includes('"rowColors"') && isColoured(JSON.parse(json))) {
      this.version = PACK_VERSIONS.colour;
      if (this.file.canPatch) this.file.patch(BEFORE_VERSION.length, String(this.version));
      this.release();
    }
    const item = listItem(json, this.count++);
    if (this.waiting) this.waiting.add(item);
    else this.file.write(item);
  }

  /** `otherFields` carries over top-level fields of an earlier pack. Those that the writer owns are left out. */
  finish(rejected: readonly Rejection[] = [], otherFields: Readonly<Record<string, unknown>> = {}): void {
    this.release();
    this.file.write(packClosing(this.count, rejected, otherFields));
    this.run.lock?.confirmUntouched();
    const backup = this.file.commit({ backup: this.backup });
    if (backup !== undefined && this.count === 0)
      this.run.onWarning?.(`${this.file.path} now holds no puzzle; the earlier pack is kept as ${backup}`);
  }

  discard(): void {
    this.waiting?.close();
    this.waiting = undefined;
    this.file.discard();
  }

  private release(): void {
    const { waiting } = this;
    if (waiting === undefined) return;
    this.file.write(packOpening(this.recipe, this.version));
    for (let index = 0; index < waiting.length; index++) this.file.write(waiting.line(index));
    waiting.close();
    this.waiting = undefined;
  }
}

/** A whole small pack, laid out as `PackWriter` does. */
export function packText(recipe: Recipe, puzzles: readonly Puzzle[]): string {
  const lines = puzzles.map((puzzle, index) => listItem(JSON.stringify(puzzle), index));
  const version = puzzles.some(isColoured) ? PACK_VERSIONS.colour : PACK_VERSIONS.mono;
  return `${packOpening(recipe, version)}${lines.join('')}${packClosing(puzzles.length)}`;
}

const OWN_FIELDS = new Set(['format', 'version', 'recipe', 'puzzles', 'rejected']);

const BEFORE_VERSION = `{\n  "format": "${PACK_FORMAT}",\n  "version": `;

function packOpening(recipe: Recipe, version: PackVersion): string {
  const recipeJson = JSON.stringify({ ...recipe, nonoforge: VERSION });
  return `${BEFORE_VERSION}${version},\n  "recipe": ${recipeJson},\n  "puzzles": [`;
}

function packClosing(count: number, rejected: readonly Rejection[] = [], otherFields: object = {}): string {
  const rejections = rejected.map((rejection, index) => listItem(JSON.stringify(rejection), index)).join('');
  const others = Object.entries(otherFields)
    .filter(([field, value]) => !OWN_FIELDS.has(field) && value !== undefined)
    .map(([field, value]) => `,\n  ${JSON.stringify(field)}: ${JSON.stringify(value)}`);
  return `${listEnd(count)},\n  "rejected": [${rejections}${listEnd(rejected.length)}${others.join('')}\n}\n`;
}

function listItem(json: string, index: number): string {
  return `${index === 0 ? '\n    ' : ',\n    '}${json}`;
}

function listEnd(count: number): string {
  return count === 0 ? ']' : '\n  ]';
}
