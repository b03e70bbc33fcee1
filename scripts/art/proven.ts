import { drawSubject } from '../../src/art/draw.js';
import type { Subject } from '../../src/art/subject.js';
import { DEFAULT_TIERS } from '../../src/core/difficulty/tiers.js';
import { DEFAULT_PERCENT } from '../../src/core/forge/change-budget.js';
import { forge } from '../../src/core/forge/forge.js';
import { DEAREST_PLAIN_CELL } from '../../src/core/puzzle/draft.js';
import type { AnyPicture } from '../../src/core/puzzle/picture.js';
import type { Size } from '../../src/core/puzzle/size.js';
import type { Random } from '../../src/support/random.js';

const MOST_DRAFTS = 60;
/** As when no tier is asked for. */
const MOST_INTRICACY = 0.7;

/** The first variant of a subject that a light repair makes no-guess, if there is one. */
export function provenPicture(subject: Subject, size: Size, colours: number, random: Random): AnyPicture | undefined {
  const budget = (DEFAULT_PERCENT * size.width * size.height) / 100;
  for (let drafts = 1; drafts <= MOST_DRAFTS; drafts++) {
    const draft = drawSubject(subject, { size, random, colours, intricacy: random() * MOST_INTRICACY });
    const maxChanges = Math.ceil(budget * Math.max(0.2, drafts / MOST_DRAFTS));
    const forged = forge(draft, { tiers: DEFAULT_TIERS, maxChanges, dearestFlip: DEAREST_PLAIN_CELL }, random);
    if (forged.kept) return forged.picture;
  }
  return undefined;
}
