import type { Size } from '../../core/puzzle/size.js';
import type { Fault, Verdict } from '../../core/solver/verdict.js';

/** Which puzzle of which file. */
export interface PuzzlePlace extends Size {
  /** Relative to the folder given, or the bare name where a file was given. */
  readonly file: string;
  /** Its place in the file, counted from 1. */
  readonly number: number;
  /** The id that a pack gives it, or else the hash of its clues. */
  readonly id: string;
  readonly title?: string;
}

/** What `check` finds of one puzzle. Pictures have one string a row, `#` or a letter filled and `.` empty. */
export interface CheckEntry extends PuzzlePlace {
  readonly verdict: Verdict;
  /** For `no-guess`. */
  readonly passes?: number;
  /** For `needs-lookahead`, `ambiguous` and `unknown`: how many cells line logic leaves. */
  readonly undecided?: number;
  /** For `needs-lookahead`: the one solution. */
  readonly solution?: readonly string[];
  /** For `ambiguous`: two different solutions. */
  readonly solutions?: readonly [readonly string[], readonly string[]];
  /** The hues of the letters, where `solution` or `solutions` is in colour. */
  readonly palette?: readonly string[];
  readonly background?: string;
  /** For `impossible`. */
  readonly fault?: Fault;
  /** What the file says that is not true. */
  readonly problems: readonly string[];
}
