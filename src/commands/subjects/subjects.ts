import { SUBJECTS } from '../../art/catalogue.js';
import { fits, parseChoice } from '../../art/search/choice.js';
import { parseSize } from '../../core/puzzle/size.js';
import { resolveRetitler } from '../../formats/pack/language-option.js';
import { LIMITS } from '../../support/limits.js';
import { checkOptions } from '../../support/option-table.js';
import { SUBJECTS_OPTIONS, type SubjectsOptions } from './options.js';

export interface SubjectEntry {
  /** What `subject` takes, and `source.subject` records. */
  readonly id: string;
  readonly title: string;
  readonly themes: readonly string[];
  readonly style: string;
  /** It can be drawn on any grid whose shorter side is at least this. */
  readonly leastSide: number;
  /** The days, as `MM-DD`, on which a calendar may show it unasked. Absent where that is all year. */
  readonly season?: { readonly from: string; readonly to: string };
}

/** What `generate` and `daily` can draw, in order of id. */
export async function subjects(given: SubjectsOptions = {}): Promise<SubjectEntry[]> {
  const options = checkOptions(SUBJECTS_OPTIONS, given);
  const { style, theme, signal, size = LIMITS.largestSideMade } = options;
  signal?.throwIfAborted();
  const wish = { ...parseChoice({ style, theme }), size: parseSize(size) };
  const retitler = await resolveRetitler(options);
  return SUBJECTS.filter((subject) => fits(wish, subject)).map(({ id, title, themes, style, leastSide, season }) => ({
    id,
    title: retitler?.ofSubject({ id, title }) ?? title,
    themes: [...themes],
    style,
    leastSide,
    ...(season && { season: { ...season } }),
  }));
}
