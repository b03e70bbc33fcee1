import { designOf } from '../../core/puzzle/design.js';
import { pictureOfSolution } from '../../core/puzzle/picture.js';
import type { Puzzle } from '../../core/puzzle/puzzle.js';
import { escapeMarkup } from '../../support/markup.js';
import { counted } from '../../support/words.js';
import { pictureImage, revealImage } from './cell-image.js';
import { type KeptEntry, type MosaicEntry, type Origin, puzzlesOf, type RejectedEntry } from './entries.js';

export function keptCard(entry: KeptEntry | MosaicEntry): string {
  const { original, advice, own } = entry;
  const puzzles = puzzlesOf(entry);
  const [puzzle] = puzzles;
  const { title, id, date, reveal, source, mosaic } = puzzle;
  const picture = 'tiles' in entry ? entry.picture : pictureOfSolution(puzzle.solution, designOf(puzzle));
  const solved = pictureImage(picture, { label: 'The solved puzzle', original });
  const figures = [
    sourceFigure(entry),
    figure(solved, mosaic ? 'tiles, joined' : 'puzzle'),
    reveal && !mosaic ? figure(revealImage(reveal, { label: 'Its colours' }), 'reveal') : '',
  ];
  const names = [date, own?.key ?? source.file].flatMap((name) => (name === undefined ? [] : userText(name)));
  const tiers = tiersOf(entry);
  const parts = [
    `<p class="faint">${[...names, ...(mosaic ? [] : [`<code>${escapeMarkup(id)}</code>`])].join(' · ')}</p>`,
    `<div class="figures">${figures.join('')}</div>`,
    `<p><b>${escapeMarkup(tiers.join(', '))}</b> · ${escapeMarkup(factsOf(puzzles).join(' · '))}</p>`,
    advice === undefined ? '' : `<p class="advice">Doubtful: ${escapeMarkup(advice)}</p>`,
  ];
  return card(mosaic?.name ?? title ?? id, parts, tiers, source.doubtful ? 'doubtful' : 'not doubtful');
}

export function tiersOf(entry: KeptEntry | MosaicEntry): string[] {
  return [...new Set(puzzlesOf(entry).map(({ difficulty }) => difficulty.tier))];
}

export function rejectedCard(entry: RejectedEntry): string {
  const { file, reason, message } = entry;
  return card(file, [
    `<p><b class="advice">${escapeMarkup(reason)}</b>: ${escapeMarkup(message)}</p>`,
    sourceFigure(entry),
  ]);
}

export function card(
  heading: string,
  parts: readonly string[] = [],
  tiers: readonly string[] = [],
  doubt = '',
): string {
  const data = `data-tiers="${escapeMarkup(JSON.stringify(tiers))}" data-doubt="${doubt}"`;
  return `<article ${data}><h3>${userText(heading)}</h3>${parts.join('')}</article>\n`;
}

function factsOf(puzzles: readonly Puzzle[]): string[] {
  const [{ width, height, difficulty, source, palette, mosaic }] = puzzles;
  const changed = puzzles.reduce((sum, each) => sum + (each.source.changedCells ?? 0), 0);
  return [
    mosaic
      ? `${counted(puzzles.length, 'puzzle')} in ${mosaic.columns}×${mosaic.rows} places`
      : counted(difficulty.passes, 'pass', 'passes'),
    `${width}×${height}`,
    palette && !mosaic ? counted(palette.length, 'colour') : undefined,
    source.method === 'colour' ? undefined : (source.method ?? source.style),
    source.subject,
    source.cutout ? 'cut out' : undefined,
    source.fidelity === undefined ? undefined : `fidelity ${source.fidelity.toFixed(2)}`,
    changed > 0 ? `${counted(changed, 'cell')} changed` : undefined,
  ].filter((detail) => detail !== undefined);
}

function sourceFigure({ thumbnail, crop }: Origin): string {
  if (thumbnail === undefined) return '';
  const sides = Object.entries(crop ?? {}).map(([side, share]) => `${side}:${(100 * share).toFixed(1)}%`);
  const mark = crop ? `<span class="crop" style="${sides.join(';')}"></span>` : '';
  const image = `<img alt="The source image" src="${escapeMarkup(thumbnail)}">`;
  return figure(`<span class="source">${image}${mark}</span>`, 'source');
}

function figure(image: string, caption: string): string {
  return `<figure>${image}<figcaption>${caption}</figcaption></figure>`;
}

/** Isolated, so that right-to-left text doesn't reorder what stands beside it. */
function userText(text: string): string {
  return `<bdi>${escapeMarkup(text)}</bdi>`;
}
