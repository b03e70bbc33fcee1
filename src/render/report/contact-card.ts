import { designOf } from '../../core/puzzle/design.js';
import { pictureOfSolution } from '../../core/puzzle/picture.js';
import type { Puzzle } from '../../core/puzzle/puzzle.js';
import { escapeMarkup } from '../../support/markup.js';
import { counted } from '../../support/words.js';
import { pictureImage, revealImage } from './cell-image.js';
import {
  type Alternative,
  type KeptEntry,
  type MosaicEntry,
  type Origin,
  type OwnEntry,
  puzzlesOf,
  type RejectedEntry,
  type SkippedEntry,
} from './entries.js';

/** `group` tells a card's choices from those of every other. */
export function keptCard(entry: KeptEntry | MosaicEntry, group: string): string {
  const { original, advice, own, alternatives = [] } = entry;
  const puzzles = puzzlesOf(entry);
  const [puzzle] = puzzles;
  const { title, id, date, reveal, source, mosaic } = puzzle;
  const picture = 'tiles' in entry ? entry.picture : pictureOfSolution(puzzle.solution, designOf(puzzle));
  const solved = pictureImage(picture, { label: 'The solved puzzle', original });
  const figures = [
    sourceFigure(entry),
    alternatives.length > 0 ? choice(solved, 'puzzle', group, '') : figure(solved, mosaic ? 'tiles, joined' : 'puzzle'),
    reveal && !mosaic ? figure(revealImage(reveal, { label: 'Its colours' }), 'reveal') : '',
  ];
  const names = [date, own?.key ?? source.file].flatMap((name) => (name === undefined ? [] : userText(name)));
  const tiers = [...new Set(puzzles.map(({ difficulty }) => difficulty.tier))];
  const parts = [
    `<p class="faint">${[...names, ...(mosaic ? [] : [`<code>${escapeMarkup(id)}</code>`])].join(' · ')}</p>`,
    `<div class="figures">${figures.join('')}</div>`,
    `<p><b>${escapeMarkup(tiers.join(', '))}</b> · ${escapeMarkup(factsOf(puzzles).join(' · '))}</p>`,
    advice === undefined ? '' : `<p class="advice">Doubtful: ${adviceFor(own, advice)}</p>`,
    alternativesList(alternatives, group),
  ];
  return card(mosaic?.name ?? title ?? id, parts, { own, tiers });
}

export function rejectedCard(entry: RejectedEntry, group: string): string {
  const { file, reason, message, own, alternatives = [] } = entry;
  const asItIs = alternatives.length > 0 ? choice('', 'leave it rejected', group, '') : '';
  const parts = [
    `<p><b class="advice">${escapeMarkup(reason)}</b>: ${adviceFor(own, message)}</p>`,
    `<div class="figures">${sourceFigure(entry)}${asItIs}</div>`,
    alternativesList(alternatives, group),
  ];
  return card(file, parts, { own });
}

export function skippedCard({ skipped, own }: SkippedEntry): string {
  return card(skipped, [], { own, skipped: true });
}

/** As an attribute's value. Characters that markup can't hold are escaped as JSON, so that a key keeps them. */
export function jsonAttribute(value: unknown): string {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return escapeMarkup(JSON.stringify(value).replace(/[\p{Cc}\uFFFE\uFFFF]/gu, escaped));
}

interface Marks {
  readonly own?: OwnEntry;
  readonly tiers?: readonly string[];
  readonly skipped?: boolean;
}

function card(heading: string, parts: readonly string[], { own, tiers, skipped }: Marks): string {
  const data = Object.entries({ own, tiers }).map(([name, value]) =>
    value ? ` data-${name}="${jsonAttribute(value)}"` : '',
  );
  const skip = own ? `<label><input type="checkbox"${skipped ? ' checked' : ''}> Skip</label>` : '';
  return `<article${data.join('')}><header><h3>${userText(heading)}</h3>${skip}</header>${parts.join('')}</article>\n`;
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

/** A flag, with its value where the advice gives one. */
const FLAG = /(?<= )--([a-z][a-z-]*[a-z])(?: (auto|none|on|off|\d+(?:x\d+)?)\b)?/g;

/** Advice names flags, which would change the whole run. A curator wants the keys of this image's entry. */
function adviceFor(own: OwnEntry | undefined, advice: string): string {
  const text = escapeMarkup(advice);
  const tried = text.indexOf('; ');
  if (own === undefined || tried < 0) return text;
  const remedy = text.slice(tried).replace(FLAG, (_, flag: string, value?: string) => {
    const key = flag.replace(/-(.)/g, (_dash, letter: string) => letter.toUpperCase());
    return `<code>"${key}"${value === undefined ? '' : `: "${value}"`}</code>`;
  });
  if (remedy === text.slice(tried)) return text;
  return `${text.slice(0, tried)}${remedy}, in the settings for <code>${userText(JSON.stringify(own.key))}</code>`;
}

function sourceFigure({ thumbnail, crop }: Origin): string {
  if (thumbnail === undefined) return '';
  const sides = Object.entries(crop ?? {}).map(([side, share]) => `${side}:${(100 * share).toFixed(1)}%`);
  const mark = crop ? `<span class="crop" style="${sides.join(';')}"></span>` : '';
  const image = `<img alt="The source image" src="${escapeMarkup(thumbnail)}">`;
  return figure(`<span class="source">${image}${mark}</span>`, 'source');
}

function alternativesList(alternatives: readonly Alternative[], group: string): string {
  const items = alternatives.map(({ picture, original, method, tier, changedCells, settings }) => {
    const image = pictureImage(picture, { label: `By the method ${method}`, pixels: 100, original });
    const facts = `${escapeMarkup(tier)} · ${picture.width}×${picture.height}<br>${counted(changedCells, 'cell')} changed`;
    return choice(image, `<b>${escapeMarkup(method)}</b><br>${facts}`, group, jsonAttribute(settings));
  });
  return items.length === 0 ? '' : `<div class="figures others">${items.join('')}</div>`;
}

/** A picture to click. The one with no value is the run's own result. */
function choice(image: string, caption: string, group: string, value: string): string {
  const input = `<input type="radio" name="${group}" value="${value}"${value === '' ? ' checked' : ''}>`;
  return `<label class="choice">${image}<span class="faint">${input} ${caption}</span></label>`;
}

function figure(image: string, caption: string): string {
  return `<figure>${image}<figcaption>${caption}</figcaption></figure>`;
}

/** Isolated, so that right-to-left text doesn't reorder what stands beside it. */
function userText(text: string): string {
  return `<bdi>${escapeMarkup(text)}</bdi>`;
}
