import PDFDocument from 'pdfkit';
import type { Size } from '../../core/puzzle/size.js';
import type { Artwork, Box } from '../artwork.js';
import { COLOURS } from '../inks.js';
import { DIGIT_HEIGHT } from '../layout.js';
import type { Lettering } from './lettering.js';
import { MILLIMETRE } from './paper.js';
import { onItsSide, printArea, type Sheet, SMALLEST_TYPE } from './sheet.js';
import { ASCENT, type SetText, type TextStyle, Typesetter } from './typesetter.js';

export const FAINT = '#5d6470';
/** A press may lose a fill of under 10%. */
const PALEST_GREY = '#e5e5e5';
const PALER_GREY = /^#(e[6-9a-f]|f[\da-e])\1\1$/;
/** A press would print the tinted greys as dots of several inks, and charge for a colour page. */
const NEUTRAL: Readonly<Record<string, string>> = {
  [COLOURS.ink]: '#000000',
  [COLOURS.band]: PALEST_GREY,
  [COLOURS.line]: '#8c8c8c',
  [FAINT]: '#404040',
};
/** In points: the finest line and the smallest type. A bound book's are those of print-on-demand services. */
const LEAST = { loose: { line: 0.3, type: 0 }, bound: { line: 0.75, type: SMALLEST_TYPE } };
const RULE = 0.5;
const FOOT: TextStyle = { size: 8, colour: FAINT };
const FOOT_GAP = 5 * MILLIMETRE;
/** Of the foot's width. What they leave is for the page's number. */
const FOOT_SHARE = { title: 0.42, note: 0.45 };

export interface TextPlace {
  readonly x: number;
  readonly y: number;
  readonly width: number;
}

/** A page that is laid out but not yet printed. */
export interface Page {
  readonly turned?: boolean;
  /** It has no foot, and so shows no number. */
  readonly bare?: boolean;
  /** Its entry in the PDF's outline. A bound book has none. */
  readonly bookmark?: string;
  /** For its foot. Asked for once every page has its number. */
  note?(): string;
  /** Lengths count from the corner of the print area. */
  print(): void;
}

export interface Imprint {
  readonly title: string;
  readonly author?: string;
  readonly language: string;
  /** Whether text and lines are in plain greys. */
  readonly neutral: boolean;
}

/** The pages of a PDF, with the few ways in which the book marks them. */
export class Press {
  readonly type: Typesetter;
  readonly least: typeof LEAST.bound;
  pages = 0;
  private readonly document: PDFKit.PDFDocument;

  constructor(
    private readonly imprint: Imprint,
    /** Its gutter may widen until the first page is printed. */
    public sheet: Sheet,
    lettering: Lettering,
    private readonly write: (bytes: Uint8Array) => void,
  ) {
    const { title, author, language } = imprint;
    const bound = sheet.gutter !== undefined;
    this.least = LEAST[bound ? 'bound' : 'loose'];
    this.document = new PDFDocument({
      autoFirstPage: false,
      // No default font: where that is also a registered one, pdfkit parses the file again at every change of font.
      font: '',
      lang: language,
      displayTitle: !bound,
      // The file's id is made from the date, and the same pack must give the same bytes.
      info: { Title: title, CreationDate: new Date(0) },
    });
    // nonoforge's mark. The book's properties come last in the file, too late for the guard on what is replaced.
    this.document.ref({ generator: new String('nonoforge') }).end(undefined);
    // Print-on-demand services take no properties. pdfkit needs a date, but writes only the fields that it can list.
    const info = bound ? {} : { Title: title, ...(author && { Author: author }), Creator: 'nonoforge' };
    this.document.info = Object.defineProperty(info, 'CreationDate', { value: new Date(0) });
    for (const [name, source] of Object.entries(lettering.fonts)) this.document.registerFont(name, source);
    this.type = new Typesetter(this.document, lettering, sheet);
  }

  /** The size of an upright page's print area. */
  get room(): Size {
    return printArea(this.sheet);
  }

  printPage(page: Page): void {
    const bound = this.sheet.gutter !== undefined;
    const sheet = page.turned && !bound ? onItsSide(this.sheet) : this.sheet;
    this.document.addPage({ size: [sheet.paper.width, sheet.paper.height], margin: 0 });
    // The pages that are done are handed over, so that memory does not grow with the book.
    for (let bytes = this.document.read(); bytes !== null; bytes = this.document.read())
      this.write(bytes as Uint8Array);
    const { x, y, width, height } = printArea(sheet, ++this.pages);
    if (page.bookmark !== undefined && !bound) this.document.outline.addItem(page.bookmark);
    if (!page.bare) this.printFoot({ x, y: y + height + FOOT_GAP, width }, page.note?.() ?? '');
    this.document.save().translate(x, y);
    if (page.turned && bound) this.document.translate(0, height).rotate(-90);
    page.print();
    this.document.restore();
  }

  /** Returns the height that it took. */
  text(text: string, place: TextPlace, style: TextStyle): number {
    return this.printSet(this.type.set(text, place.width, style), place, style);
  }

  printSet({ lines, size, lineHeight }: SetText, place: TextPlace, { align = 'left', colour }: TextStyle): number {
    if (lines.length > 0) this.document.fillColor(this.ink(colour ?? COLOURS.ink));
    for (const [index, { runs, width }] of lines.entries()) {
      let x = place.x + (place.width - width) * { left: 0, center: 0.5, right: 1 }[align];
      for (const run of runs) {
        this.document.font(run.font).fontSize(size);
        this.onBaseline(run.text, x, place.y + index * lineHeight + ASCENT * size);
        x += run.width;
      }
    }
    return lines.length * lineHeight;
  }

  widthOf(text: string, style: TextStyle): number {
    return this.type.set(text, Number.POSITIVE_INFINITY, style).lines[0]?.width ?? 0;
  }

  heightOf(text: string, width: number, style: TextStyle): number {
    const { lines, lineHeight } = this.type.set(text, width, style);
    return lines.length * lineHeight;
  }

  rule({ x, y, width }: TextPlace): void {
    const thickness = Math.max(RULE, this.least.line);
    this.document.path(`M${x} ${y}h${width}`).lineCap('butt').lineWidth(thickness).stroke(this.ink(COLOURS.line));
  }

  bar({ x, y, width, height }: Box): void {
    this.document.rect(x, y, width, height).fill(this.ink(COLOURS.ink));
  }

  draw({ layers, labels }: Artwork, left: number, top: number, cell: number): void {
    const { document } = this;
    const points = (cells: number): number => Math.round(cells * cell * 100) / 100;
    document.save().translate(left, top).lineCap('square');
    for (const { colour, thickness, boxes } of layers.filter((layer) => layer.boxes.length > 0)) {
      // Heavy lines must still stand out from the finest.
      const finest = this.least.line * (colour === COLOURS.ink ? 2 : 1);
      if (thickness) document.lineWidth(Math.max(finest, points(thickness))).strokeColor(this.ink(colour));
      else document.fillColor(this.ink(colour));
      for (const box of boxes) {
        const [x, y, right, bottom] = [box.x, box.y, box.x + box.width, box.y + box.height].map(points);
        if (thickness) document.moveTo(x, y).lineTo(right, bottom);
        else document.rect(x, y, right - x, bottom - y);
      }
      if (thickness) document.stroke();
      else document.fill();
    }
    document.font('regular');
    let inUse = '';
    for (const { text, x, y, size, colour } of labels) {
      if (colour !== inUse) document.fillColor(this.ink(colour));
      inUse = colour;
      const em = Math.max(size, this.least.type / cell);
      const width = document.fontSize(points(em)).widthOfString(text);
      this.onBaseline(text, points(x) - width / 2, points(y + (em * DIGIT_HEIGHT) / 2));
    }
    document.restore();
  }

  async end(): Promise<void> {
    this.document.end();
    for await (const bytes of this.document) this.write(bytes as Uint8Array);
  }

  /** A loose sheet has its number in the middle, and a bound page at its outer edge. */
  private printFoot(foot: TextPlace, note: string): void {
    const { gutter, largePrint } = this.sheet;
    const [number, numberStyle] = [String(this.pages), { size: FOOT.size, bold: true }];
    const centred = gutter === undefined && !largePrint;
    const [outer, inner] =
      gutter !== undefined && this.pages % 2 === 1 ? (['right', 'left'] as const) : (['left', 'right'] as const);
    const place = (side: 'left' | 'right', indent: number, width: number): TextPlace => {
      return { y: foot.y, width, x: foot.x + (side === 'left' ? indent : foot.width - indent - width) };
    };
    const indent = centred ? 0 : this.widthOf(number, numberStyle) + FOOT.size;
    const noteWidth = largePrint ? foot.width - indent : foot.width * FOOT_SHARE.note;
    this.text(number, foot, { ...numberStyle, align: centred ? 'center' : outer });
    if (!largePrint)
      this.text(this.imprint.title, place(outer, indent, foot.width * FOOT_SHARE.title), { ...FOOT, align: outer });
    this.text(note, place(inner, 0, noteWidth), { ...FOOT, align: inner });
  }

  private onBaseline(text: string, x: number, y: number): void {
    this.document.text(text, x, y, { lineBreak: false, baseline: 'alphabetic' });
  }

  private ink(colour: string): string {
    return this.imprint.neutral ? (NEUTRAL[colour] ?? colour.replace(PALER_GREY, PALEST_GREY)) : colour;
  }
}
