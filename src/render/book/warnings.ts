import type { Size } from '../../core/puzzle/size.js';
import { counted } from '../../support/words.js';
import { fitsWhole, type Item } from './paginate.js';
import { INCH, parsePaper } from './paper.js';
import { FEWEST_BOUND_PAGES, MOST_BOUND_PAGES, type Sheet } from './sheet.js';

/** A puzzle on several pages, and whether each of them has its clues. */
export type Cut = Item & { readonly clued: boolean };

/** From small to large. */
const ROOMIER_PAPERS = ['a5', '6x9in', 'b5', '7x10in', 'a4', 'letter', 'a3', '420x594mm', '594x841mm', '841x1189mm'];
/** Amazon KDP's, in inches. */
const TRIM = { narrowest: 4, widest: 8.5, lowest: 6, highest: 11.69 };
/** Its widest trims bind fewer pages. */
const MOST_PAGES_BY_WIDTH: Readonly<Record<number, number>> = { 8.25: 800, 8.27: 780, 8.5: 590 };

export function cutWarnings(cuts: readonly Cut[], puzzles: number, sheet: Sheet): string[] {
  if (cuts.length === 0) return [];
  const name = ROOMIER_PAPERS.find((one) => cuts.every((cut) => fitsWhole(cut, { ...sheet, paper: parsePaper(one) })));
  const unbound =
    name && sheet.gutter !== undefined && !isTrim(parsePaper(name)) ? ', though it is too large for Amazon KDP' : '';
  const advice = name ? `--paper ${name} would hold every one whole${unbound}` : 'no usual paper holds every one whole';
  const unclued = cuts.filter(({ clued }) => !clued).length;
  const lacking = unclued > 0 ? `, ${unclued} with clues too long to repeat on each` : '';
  return [`${cuts.length} of ${counted(puzzles, 'puzzle')} had to be cut over several pages${lacking}; ${advice}`];
}

export function bindingWarnings(pages: number, paper: Size): string[] {
  const has = `the book has ${counted(pages, 'page')}`;
  const most = MOST_PAGES_BY_WIDTH[inches(paper.width)] ?? MOST_BOUND_PAGES;
  const trims = `${TRIM.narrowest} to ${TRIM.widest} in wide and ${TRIM.lowest} to ${TRIM.highest} in high`;
  return [
    !isTrim(paper) && `the paper is ${inches(paper.width)}×${inches(paper.height)} in, and Amazon KDP takes ${trims}`,
    pages > most && `${has}, and Amazon KDP binds ${most} at most on this paper`,
    pages < FEWEST_BOUND_PAGES - 1 &&
      `${has}, so pages for notes make up the ${FEWEST_BOUND_PAGES} that print-on-demand services need`,
  ].flatMap((fault) => (fault ? `--interior: ${fault}` : []));
}

function isTrim(paper: Size): boolean {
  const [width, height] = [inches(paper.width), inches(paper.height)];
  return width >= TRIM.narrowest && width <= TRIM.widest && height >= TRIM.lowest && height <= TRIM.highest;
}

function inches(points: number): number {
  return Number((points / INCH).toFixed(2));
}
