import type { LanguageOption } from '../../formats/pack/language-option.js';
import type { TiersOption } from '../../formats/pack/tiers-option.js';
import type { UntilOptions } from '../../support/dates.js';
import type { JobOptions } from '../../support/jobs/job.js';

export interface ExportOptions extends UntilOptions, TiersOption, LanguageOption, JobOptions {
  /** A puzzle file in any format that nonoforge reads, or `-` for standard input. */
  readonly input: string;
  /** One of `html`, `pdf`, `svg`, `png`, `non`, `xml`, `g`, `tatham` and `puzzlink`. The default is the extension of `out`. */
  readonly format?: string;
  /** The file or the folder to write. The default is under `output/`, named after the input. */
  readonly out?: string;
  /** Let the export replace a file that nonoforge did not write. It never replaces its own input. */
  readonly force?: boolean;
  /** The first date to publish: `YYYY-MM-DD`, or `"today"`. */
  readonly from?: string;
  /** html, pdf: the title of the page or the book. */
  readonly title?: string;
  /** svg, png: fill in the solution. */
  readonly solved?: boolean;
  /** svg, png, pdf: show solutions in their colours, where they have any. */
  readonly reveal?: boolean;
  /** html, svg, png, pdf: give each colour a letter too. */
  readonly letters?: boolean;
  /** svg, png, pdf: letters and greys in place of colours. */
  readonly black?: boolean;
  /** html: the colour of buttons and highlights, as `#rrggbb` or `#rgb`. */
  readonly accent?: string;
  /** html: `false` leaves out "Download my times". */
  readonly times?: boolean;
  /** svg, png: pixels a cell. The default is 32, and less for the largest puzzles. */
  readonly cell?: number | string;
  /** pdf: `a4` (the default), `letter`, `a3`, `a5`, `b5`, or a size such as `6x9in` or `148x210mm`. */
  readonly paper?: string;
  /** pdf: the smallest cell in millimetres, 3 by default and 5.5 in large print. A puzzle that needs more room takes several pages. */
  readonly minCell?: number | string;
  /** pdf: a TrueType or OpenType file, for titles and credits in scripts that the built-in font lacks. */
  readonly font?: string;
  /** pdf: the inside of a bound book, with mirrored margins, a copyright page, contents, instructions and chapters. */
  readonly interior?: boolean;
  /** pdf: `tier`, the default in an interior, or `none`, which keeps the file's order. */
  readonly chapters?: string;
  /** pdf: text of at least 16 points, and larger cells. */
  readonly largePrint?: boolean;
  /** pdf: the author of the book. */
  readonly author?: string;
  /** pdf: the text of the copyright page. Each line is a paragraph. */
  readonly copyright?: string;
}
