import type { Draft } from '../core/puzzle/draft.js';
import type { AnyPicture } from '../core/puzzle/picture.js';
import type { Commission } from './commission.js';
import { composeLandscape } from './landscape/compose.js';
import { composeFigures } from './scene/compose.js';
import { composeMiniature } from './scene/miniature.js';
import { GROUP_TITLES } from './styles.js';
import type { Artwork, Figure, Subject } from './subject.js';
import { draftOf } from './toolkit/draft.js';
import { type Sprite, spritesFor } from './toolkit/sprite.js';

/** Where the drawing reads too, a sprite takes turns with it only if it needs no more lines than this to fill the grid. */
const MOST_LINES_ADDED_BY_CHOICE = 1;
/** A drawing may go down to this share of its least side where a sprite won't do. */
const STRAIN = 0.7;
/** Sprites seldom reach the top tier. */
const MOST_INTRICACY_OF_SPRITES = 0.97;
/** On a larger grid a stretched sprite looks worse than a strained drawing. */
const LARGEST_SIDE_OF_SPRITES = 13;

/** The sprites to choose from, or none where the drawing is the better picture. */
function spritesToUse({ sprites: sheet, leastSide }: Artwork, { size, random, intricacy }: Commission): Sprite[] {
  const side = Math.min(size.width, size.height);
  const sprites = sheet ? spritesFor(sheet, side) : [];
  if (sprites.length === 0 || side < STRAIN * leastSide) return sprites;
  if (side > LARGEST_SIDE_OF_SPRITES || (intricacy > MOST_INTRICACY_OF_SPRITES && random() < 0.6)) return [];
  const snug = Math.max(size.width, size.height) - sprites[0].side <= MOST_LINES_ADDED_BY_CHOICE;
  return side < leastSide || (snug && random() < 0.5) ? sprites : [];
}

/**
 * Draws a subject for exactly this grid, whose shorter side must be at least the subject's `leastSide`. Some of
 * `company` may join it where it can't fill a long grid alone.
 */
export function drawSubject(
  subject: Subject,
  commission: Commission,
  company: readonly Subject[] = [],
): Draft<AnyPicture> {
  const { artwork, title } = subject;
  const { size, colours } = commission;
  const side = Math.min(size.width, size.height);
  const sprites = spritesToUse(artwork, commission);
  if (sprites.length > 0) return draftOf(composeMiniature(sprites, artwork, commission), title, colours);
  if ('scene' in artwork) return draftOf(composeLandscape(artwork, commission), title, colours);
  const suits = (other: Artwork): other is Figure =>
    'draw' in other && other !== artwork && other.setting === artwork.setting && other.leastSide <= side;
  const companions = (): Figure[] =>
    company
      .filter(({ style, season }) => style === subject.style && !season)
      .map((other) => other.artwork)
      .filter(suits);
  const { canvas, cast } = composeFigures(artwork, companions, commission);
  return draftOf(canvas, titleOf(cast, GROUP_TITLES[subject.style]), colours);
}

/** A title that keeps its capital inside a sentence. */
const PROPER_NAME = /^(Christmas|Easter|Greek|Viking|[A-Z]-|[A-Z]{2})|. [A-Z]/;

function titleOf(cast: readonly Figure[], groupTitle: string): string {
  const [first, second, third] = new Set(cast.map(({ title }) => title));
  if (second === undefined) return first;
  if (third !== undefined || `${first} ${second}`.includes(' and ')) return groupTitle;
  return `${first} and ${PROPER_NAME.test(second) ? second : second.toLowerCase()}`;
}
