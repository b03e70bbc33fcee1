/** Input past one of these is refused. */
export const LIMITS = {
  smallestSideMade: 3,
  largestSideMade: 200,
  largestSideRead: 1000,
  /** Besides the background. */
  coloursMade: 8,
  coloursRead: 26,
  puzzlesInPack: 1_000_000,
  /** The editor holds a whole pack in memory, and so does its page. */
  puzzlesEdited: 20_000,
  pixelsInImage: 250_000_000,
  /** For a file, or one value in a pack, that must be held in memory to be parsed. */
  bytesParsedWhole: 64 * 1024 * 1024,
  /** In a schedule or settings file. Each takes far more memory than its few bytes. */
  jsonValues: 2_000_000,
  /** In a tiers file or a catalogue, which do not grow with the number of puzzles. */
  jsonValuesInSmallFile: 100_000,
  jsonDepth: 64,
} as const;
