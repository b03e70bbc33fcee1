// Chooses what to draw of a photo: a portrait, a subject on its own, or a scene.

import type { Controls } from '../controls.js';
import { pixelsFor } from '../decode/decode.js';
import type { OpenImage } from '../decode/open-image.js';
import { blankField, type Field, fieldOf, sumOf } from '../field.js';
import type { PhotoModels } from '../models/models.js';
import { type Box, brightened, type Face, partIn, type Raster, wholeBox, withMargin } from '../raster.js';
import { boundsOf } from '../scene/bounds.js';
import { bustOf, facesIn, portraitBox, spanOf } from './faces.js';
import { fill, skinOf } from './features.js';
import { isWholeThing, type Subject, stretched, subjectOf } from './mask.js';

/**
 * The side of the square that the cut-out model sees. It was trained at 320, which takes three times as long, for masks
 * that a grid can seldom tell apart.
 */
const MODEL_SIDE = 192;
/**
 * From `hopeful` a closer look may settle a mask, under `least` it is scraps, and under `enough` a cut-out is doubtful.
 * Colours can tell a scene that black and white can't, so there the model must be surer to cut.
 */
const SURENESS = { hopeful: 0.25, least: 0.5, enough: 0.7, inColour: 0.8 };
/** Room left round the frame, as a share of its longer side. The model needs some ground to tell a subject from. */
const MARGIN = { model: 0.12, setting: 0.3 };
/** The model looks again at a part that takes less of the photo's area than this. */
const SECOND_LOOK_BELOW = 0.5;
/** A person whose face spans less of the photo, or of the portrait, than this is drawn whole. */
const LEAST_FACE = { ofPhoto: 0.085, ofPortrait: 0.15 };
const LEAST_OF_BUST = 0.6;
const PIXELS_FOR_FACES = 960;

const longer = ({ width, height }: Pick<Box, 'width' | 'height'>): number => Math.max(width, height);

/** Gives a photo's raster close up, with what was found in it. `glance` shows all that the user's crop keeps. */
export async function framed(
  image: OpenImage,
  glance: Raster,
  controls: Controls,
  models: PhotoModels,
): Promise<Raster> {
  const { crop, cutout } = controls;
  const whole = wholeBox(glance);
  const inSource = glance.frame ? partIn(wholeBox(image), glance.frame) : wholeBox(image);
  const read = async (part: Box, pixels: number): Promise<Raster> =>
    brightened(await image.read(partIn(inSource, part, glance), pixels));
  const look = async (at: Raster): Promise<Subject | undefined> => {
    const answer = cutout === 'off' ? undefined : await models.mask(at, MODEL_SIDE);
    return answer && subjectOf(answer, at);
  };

  const first = await look(glance);
  const found = await facesIn(brightened(glance), () => read(whole, PIXELS_FOR_FACES), models);
  const portrait = portraitOf(found, first, crop, whole);
  const inColour = controls.colours > 1;
  const isForced = cutout === 'on' || crop === 'subject';
  const standsAlone = isForced || portrait !== undefined || (first !== undefined && isWholeThing(first.mask, inColour));

  const closeUpOn = async (wanted: Box): Promise<Raster> => {
    const part = withMargin(wanted, MARGIN[standsAlone ? 'model' : 'setting'] * longer(wanted), whole);
    const seen = await read(part, pixelsFor(controls.size));
    const [across, down] = [seen.width / part.width, seen.height / part.height];
    const faces = found.map((face): Face => face.map(([x, y]) => [across * (x - part.left), down * (y - part.top)]));
    const box =
      portrait &&
      partIn(wholeBox(seen), { ...portrait, left: portrait.left - part.left, top: portrait.top - part.top }, part);
    if (first === undefined) return { ...seen, photo: { faces, box } };

    const isSmall = part.width * part.height < SECOND_LOOK_BELOW * whole.width * whole.height;
    const second = isSmall ? await look(seen) : undefined;
    const isBetter = second !== undefined && second.sureness >= Math.min(first.sureness, SURENESS.enough);
    const sureness = portrait ? 1 : (isBetter ? second : first).sureness;
    const mask = withPeople(isBetter ? second.mask : stretched(first.mask, seen, part), faces);
    const isCut = isForced || (standsAlone && sureness >= SURENESS[inColour ? 'inColour' : 'least']);
    if (isCut && boundsOf(mask))
      return { ...seen, cutout: mask, photo: { faces, box, unsure: sureness < SURENESS.enough } };
    if (sureness >= SURENESS.least) return { ...seen, photo: { faces, box, focus: mask } };
    return wanted === whole ? { ...seen, photo: { faces } } : closeUpOn(whole);
  };
  const bounds = first && (isForced || first.sureness > SURENESS.hopeful) ? boundsOf(first.mask) : undefined;
  return closeUpOn(crop === 'none' ? whole : (portrait ?? bounds ?? whole));
}

/** A mask that has every face, and the whole bust of anyone whom it has mostly missed. */
function withPeople(mask: Field, faces: readonly Face[]): Field {
  const people = skinOf(faces, mask);
  for (const outline of faces.map((face) => bustOf(face))) {
    const bust = blankField(mask);
    fill(bust, outline);
    const found = sumOf(bust.values.map((value, pixel) => value * mask.values[pixel]));
    if (found < LEAST_OF_BUST * sumOf(bust.values)) fill(people, outline);
  }
  return fieldOf(mask, (pixel) => Math.max(mask.values[pixel], people.values[pixel]));
}

function portraitOf(
  faces: readonly Face[],
  subject: Subject | undefined,
  crop: Controls['crop'],
  whole: Box,
): Box | undefined {
  if (faces.length === 0 || (crop !== 'auto' && crop !== 'face')) return undefined;
  const box = portraitBox(faces, subject?.mask, whole);
  const least = Math.max(LEAST_FACE.ofPhoto * longer(whole), LEAST_FACE.ofPortrait * longer(box));
  return crop === 'face' || spanOf(faces[0]) >= least ? box : undefined;
}
