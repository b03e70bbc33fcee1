import type { TiersOption } from '../../formats/pack/tiers-option.js';
import type { PackOutputOptions } from '../../support/jobs/job.js';

export interface PackOptions extends TiersOption, PackOutputOptions {
  /** Files in any format that nonoforge reads, folders and globs. `-` is standard input. */
  readonly inputs: readonly string[];
  /** Keep only this tier, or these: `"hard,expert"`. */
  readonly tier?: string;
  /** A key such as `"effort"`, or several: `"size,effort"`. Without one the input order stays. */
  readonly sort?: string;
  /** Sort from high to low. */
  readonly reverse?: boolean;
  /** Mend puzzles that are not no-guess, where their picture is known. */
  readonly repair?: boolean;
  /** The most cells that repair may flip: a count, or a share such as `"3%"`. */
  readonly maxChanges?: number | string;
  /** Seconds that the search may take to give a rejected puzzle its verdict. The default is 10. */
  readonly timeout?: number | string;
  /** List a file that can't be read among the rejected, instead of refusing the call. */
  readonly skipUnusable?: boolean;
}
