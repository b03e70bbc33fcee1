import type { Draft } from '../core/puzzle/draft.js';
import type { AnyPicture } from '../core/puzzle/picture.js';
import { pick } from '../support/random.js';
import type { Brief } from './brief.js';
import { castSize, divide, fit } from './layout.js';
import { GROUP_TITLES } from './styles.js';
import { type Artwork, BACKDROPS, drawingAt, type Subject } from './subject.js';
import { Canvas } from './toolkit/canvas.js';
import { draftOf } from './toolkit/draft.js';
import { randomLook } from './toolkit/look.js';
import { paint } from './toolkit/paint.js';
import { randomPose } from './toolkit/projection.js';
import { aspectOf, type Sketch, sketch } from './toolkit/sketch.js';
import { paintSprite, type Sprite, spritesFor } from './toolkit/sprite.js';
import { tidy } from './toolkit/tidy.js';

/** Where the drawing reads too, a sprite takes turns with it only if it needs no more lines than this to fill the grid. */
const MOST_LINES_ADDED_BY_CHOICE = 1;
/** A sprite that fills the grid is the cleaner picture, so the drawing joins it only to reach a tier. */
const MOST_INTRICACY_OF_SPRITES_ALONE = 0.5;
/** A drawing may go down to this share of its least side where a sprite won't do. */
const STRAIN = 0.7;
/** On a larger grid a stretched sprite looks worse than a strained drawing. */
const LARGEST_SIDE_STRETCHED = 13;

/**
 * Draws a subject for exactly this grid, whose shorter side must be at least the subject's `leastSide`. Some of
 * `company` may join it where it can't fill a long grid alone.
 */
export function drawSubject(subject: Subject, brief: Brief, company: readonly Subject[] = []): Draft<AnyPicture> {
  const { size, random, colours = 1 } = brief;
  const canvas = new Canvas(size, pick(random, BACKDROPS[subject.artwork.setting]), colours > 1);
  const sprites = spritesToUse(subject.artwork, brief);
  if (sprites.length === 0) return draftOf(canvas, paintCast(canvas, subject, brief, company), colours);
  const count = Math.floor((Math.max(size.width, size.height) + 1) / (Math.min(size.width, size.height) + 1));
  for (const room of divide(size, new Array<number>(count).fill(1)))
    paintSprite(
      canvas,
      pick(random, sprites),
      room,
      { ...brief, varied: brief.varied || brief.strained },
      subject.artwork.oneWay,
    );
  return draftOf(canvas, subject.title, colours);
}

/** The sprites to choose from, or none where the drawing is the better picture. */
function spritesToUse(
  { sprites: sheet, leastSide }: Artwork,
  { size, random, intricacy, strained, varied }: Brief,
): Sprite[] {
  const side = Math.min(size.width, size.height);
  const sprites = sheet ? spritesFor(sheet, side) : [];
  if (sprites.length === 0 || side < STRAIN * leastSide) return sprites;
  // A sprite can't be made bolder.
  if (intricacy < 0 && random() < 0.5) return [];
  if (side < leastSide && side <= LARGEST_SIDE_STRETCHED) return strained && random() < 0.5 ? [] : sprites;
  const snug = Math.max(size.width, size.height) - sprites[0].side <= MOST_LINES_ADDED_BY_CHOICE;
  return snug && (side < leastSide || (!varied && random() > intricacy - MOST_INTRICACY_OF_SPRITES_ALONE))
    ? sprites
    : [];
}

/** Paints the subject, with companions or copies of itself where the grid is long. Returns the picture's title. */
function paintCast(canvas: Canvas, lead: Subject, brief: Brief, company: readonly Subject[]): string {
  const { size, random } = brief;
  const side = Math.min(size.width, size.height);
  const sketchOf = ({ artwork }: Subject): Sketch => sketch(drawingAt(artwork, side), random, side, artwork.oneWay);
  const others = company.filter(
    ({ id, style, season, artwork }) =>
      id !== lead.id &&
      style === lead.style &&
      !season &&
      artwork.setting === lead.artwork.setting &&
      artwork.leastSide <= side,
  );
  const first = sketchOf(lead);
  const joining = Array.from({ length: castSize(first, size) - 1 }, () =>
    others.length > 0 ? pick(random, others) : lead,
  );
  const sketches = [first, ...joining.map(sketchOf)];
  const look = randomLook(brief);
  divide(
    size,
    sketches.map(({ view }) => aspectOf(view)),
  ).forEach((room, at) => {
    paint(canvas, sketches[at], randomPose(room, fit(sketches[at], room, brief), brief), look);
  });
  tidy(canvas);
  return titleOf([lead, ...joining]);
}

/** A title that keeps its capital inside a sentence. */
const PROPER_NAME = /^(Christmas|Easter|Greek|Viking|[A-Z]-|[A-Z]{2})|. [A-Z]/;

function titleOf(cast: readonly Subject[]): string {
  const [first, second, third] = new Set(cast.map(({ title }) => title));
  if (second === undefined) return first;
  if (third !== undefined || `${first} ${second}`.includes(' and ')) return GROUP_TITLES[cast[0].style];
  return `${first} and ${PROPER_NAME.test(second) ? second : second.toLowerCase()}`;
}
