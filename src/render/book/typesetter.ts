import type { Weight } from '../fonts.js';
import type { Lettering, Run } from './lettering.js';
import { type Sheet, SMALLEST_TYPE, typeSize } from './sheet.js';

export interface TextStyle {
  /** In points, before large print enlarges it. */
  readonly size: number;
  readonly bold?: boolean;
  readonly colour?: string;
  readonly align?: 'left' | 'center' | 'right';
  /** Longer text ends in an ellipsis. The default is one line. */
  readonly lines?: number;
  /** Its first word is a number, which a slightly smaller size may keep from standing alone on a line. */
  readonly numbered?: boolean;
  /** From one line to the next, in ems. */
  readonly leading?: number;
}

export interface SetLine {
  readonly runs: readonly (Run & { readonly width: number })[];
  readonly width: number;
}

/** Text that is broken into lines. */
export interface SetText {
  readonly lines: readonly SetLine[];
  readonly size: number;
  readonly lineHeight: number;
}

/** DejaVu's own, in ems. Other fonts keep to its lines. */
export const ASCENT = 0.928;
const LEADING = 1.164;
/** A long word is set smaller, down to these shares of its size, before it is broken or cut. */
const MOST_SHRINKING = { text: 0.8, display: 0.55 };
const SMALLEST_DISPLAY = 20;
/** After a space or a hyphen, and between the characters of scripts that have no spaces. */
const BREAKS = /(?<=[ /-])(?! )|(?<=[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}、。])(?=[\p{L}\p{N}])/u;

/** Breaks text into lines. pdfkit's own breaker can't align a line whose letters come from several fonts. */
export class Typesetter {
  constructor(
    private readonly document: PDFKit.PDFDocument,
    private readonly lettering: Lettering,
    private readonly sheet: Sheet,
  ) {}

  lineHeight({ size, leading = LEADING }: TextStyle): number {
    return typeSize(this.sheet, size) * leading;
  }

  set(text: string, width: number, style: TextStyle): SetText {
    const { lines: most = 1, leading = LEADING } = style;
    const weight = style.bold ? 'bold' : 'regular';
    const printable = this.lettering.printable(text, weight);
    const words = printable === '' ? [] : printable.split(BREAKS);
    const ems = (part: string): number => this.lineOf(part, weight, 1).width;
    const asked = typeSize(this.sheet, style.size);
    const shrunk = asked * MOST_SHRINKING[style.size < SMALLEST_DISPLAY ? 'text' : 'display'];
    const least = Math.max(shrunk, typeSize(this.sheet, SMALLEST_TYPE));
    const opening = style.numbered ? ems(words.slice(0, 2).join('')) : 0;
    const widest = most === 1 ? ems(printable) : Math.max(opening * least <= width ? opening : 0, ...words.map(ems));
    const size = Math.min(asked, Math.max(least, Math.max(0, width) / (widest || 1e-9)));
    const fits = (part: string): boolean => ems(part) * size <= width + 1e-6;
    const lines = words.length > 0 && fits(printable) ? [printable] : breakLines(words, fits);
    if (lines.length > most) lines[most - 1] = cutShort(lines[most - 1] + lines[most], fits);
    return {
      lines: lines.slice(0, most).map((line) => this.lineOf(line, weight, size)),
      size,
      lineHeight: size * leading,
    };
  }

  private lineOf(text: string, weight: Weight, size: number): SetLine {
    const runs = this.lettering
      .runs(text.trimEnd(), weight)
      .map((run) => ({ ...run, width: this.document.font(run.font).fontSize(size).widthOfString(run.text) }));
    return { runs, width: runs.reduce((sum, run) => sum + run.width, 0) };
  }
}

function breakLines(words: readonly string[], fits: (text: string) => boolean): string[] {
  const lines: string[] = [];
  for (const piece of words.flatMap((word) => (fits(word) ? word : [...word]))) {
    const last = lines.length - 1;
    if (last >= 0 && fits(lines[last] + piece)) lines[last] += piece;
    else if (fits(piece)) lines.push(piece);
  }
  return lines;
}

function cutShort(text: string, fits: (text: string) => boolean): string {
  const letters = [...text];
  while (letters.length > 0 && !fits(`${letters.join('')}…`)) letters.pop();
  return letters.length === 0 ? '' : `${letters.join('').trimEnd()}…`;
}
