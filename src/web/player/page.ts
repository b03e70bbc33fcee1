import { designOf } from '../../core/puzzle/design.js';
import type { Edition } from '../../render/published.js';
import type { Section } from '../../support/language/catalogue.js';
import { type Phrasebook, textAt } from '../../support/language/phrasebook.js';
import { escapeMarkup } from '../../support/markup.js';
import { DATA_ID, LANGUAGE_ID, type PageData, type PageLanguage, type PageOptions, type PagePuzzle } from './data.js';
import { lock } from './lock.js';

/** The player as the build bundles it. */
export interface PlayerBundle {
  readonly script: string;
  readonly style: string;
}

const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 5 5"><path fill="#d6455d" d="M1 0h1v1h1V0h1v1h1v2H4v1H3v1H2V4H1V3H0V1h1z"/></svg>`;

const SECTIONS_PLAYED: readonly Section[] = ['common', 'colours', 'page', 'hints', 'phrases'];

/** One file that plays the puzzles. It holds no solutions, and whatever tells of a picture is locked with its solution. */
export function pageOf(
  edition: Edition,
  { script, style }: PlayerBundle,
  phrasebook: Phrasebook,
  { accent, times, letters }: PageOptions,
): string {
  const { title, tiers } = edition;
  const data: PageData = {
    title,
    tiers,
    accent,
    times,
    letters,
    puzzles: pagePuzzlesOf(edition, phrasebook),
  };
  return `<!doctype html>
<html lang="${escapeMarkup(phrasebook.catalogue.locale)}">
<head>
<meta charset="utf-8">
<meta name="generator" content="nonoforge">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${escapeMarkup(title)}</title>
<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(ICON)}">
<style>${style}</style>
</head>
<body>
<noscript>${escapeMarkup(phrasebook.sayer('page')('needsScript'))}</noscript>
${jsonElement(DATA_ID, data)}
${jsonElement(LANGUAGE_ID, pageLanguageOf(phrasebook))}
<script>${script}</script>
</body>
</html>
`;
}

/** With no `<` in it, nothing in the data can end its element or open a comment. */
function jsonElement(id: string, data: PageData | PageLanguage): string {
  return `<script type="application/json" id="${id}">${JSON.stringify(data).replaceAll('<', '\\u003c')}</script>`;
}

function pageLanguageOf({ catalogue, fallback }: Phrasebook): PageLanguage {
  const own = SECTIONS_PLAYED.map((section) => [section, catalogue[section]]);
  const lacking = SECTIONS_PLAYED.map((section) => {
    const texts = Object.entries(fallback[section] ?? {});
    return [section, Object.fromEntries(texts.filter(([key]) => textAt(catalogue[section], key) === undefined))];
  });
  return {
    catalogue: { locale: catalogue.locale, tiers: catalogue.tiers, ...Object.fromEntries(own) },
    fallback: { locale: fallback.locale, ...Object.fromEntries(lacking) },
  };
}

function pagePuzzlesOf({ puzzles, mosaics }: Edition, phrasebook: Phrasebook): PagePuzzle[] {
  const numbers = new Map(mosaics.flatMap((tiles, index) => tiles.map((tile) => [tile, index + 1])));
  return puzzles.map((puzzle) => {
    const { id, tier, date, title, reveal, mosaic, solution } = puzzle;
    const credits = phrasebook.credits(puzzle) || undefined;
    const number = numbers.get(puzzle) ?? 0;
    return {
      id,
      tier,
      date,
      ...designOf(puzzle),
      mosaic: mosaic && { number, columns: mosaic.columns, rows: mosaic.rows, places: mosaic.places },
      locked: lock({ title: (mosaic?.name ?? title)?.trim(), credits, reveal }, solution),
    };
  });
}
