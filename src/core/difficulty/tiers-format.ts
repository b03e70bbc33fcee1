import { formatSize, sideOf } from '../puzzle/size.js';
import type { MeasureName } from './scales.js';
import { type Cutoff, type Tier, type Tiers, tiersOfKind } from './tiers.js';

export const TIERS_FORMAT = 'nonoforge-tiers';
export const TIERS_VERSION = 1;

/** The tiers of one kind of puzzle. */
interface TiersSection {
  /** The measure that the tiers are cut on. The default is passes. */
  readonly by?: MeasureName;
  /** From easiest to hardest. */
  readonly tiers: readonly {
    readonly name: string;
    /** The most passes that the tier holds, by size: `{ "10x10": 6, "20x20": 10 }`. The last tier has none. */
    readonly maxPasses?: Readonly<Record<string, number>>;
    /** In place of `maxPasses`, where `by` names another measure. */
    readonly max?: Readonly<Record<string, number>>;
  }[];
}

/** What a tiers file holds. docs/difficulty.md describes it. */
export interface TiersFile extends TiersSection {
  readonly format: typeof TIERS_FORMAT;
  readonly version: typeof TIERS_VERSION;
  /** The same tiers for puzzles of several colours. */
  readonly colour?: TiersSection;
}

export function boundKey(by: MeasureName = 'passes'): 'max' | 'maxPasses' {
  return by === 'passes' ? 'maxPasses' : 'max';
}

/** A cut-off's size as a tiers file writes it. */
export function sizeLabel({ side, size }: Omit<Cutoff, 'passes'>): string {
  if (size !== undefined && sideOf(size) === side) return formatSize(size);
  return Number.isInteger(side) ? formatSize({ width: side, height: side }) : String(side);
}

export function toTiersFile(tiers: Tiers): TiersFile {
  const colour = tiers[0].colour && { colour: toSection(tiersOfKind(tiers, true)) };
  return { format: TIERS_FORMAT, version: TIERS_VERSION, ...toSection(tiers), ...colour };
}

function toSection(tiers: Tiers): TiersSection {
  const [{ by }] = tiers;
  const bounds = ({ upTo }: Tier): object =>
    upTo.length === 0
      ? {}
      : { [boundKey(by)]: Object.fromEntries(upTo.map((cutoff) => [sizeLabel(cutoff), cutoff.passes])) };
  return { ...(by && { by }), tiers: tiers.map((tier) => ({ name: tier.name, ...bounds(tier) })) };
}

/** Plain JSON, laid out as a table: a row for each tier and a column for each size. */
export function tiersFileText(tiers: Tiers): string {
  const colour = tiers[0].colour && `,\n  "colour": {\n${sectionText(tiersOfKind(tiers, true), '    ')}\n  }`;
  return `{\n  "format": "${TIERS_FORMAT}",\n  "version": ${TIERS_VERSION},\n${sectionText(tiers, '  ')}${colour ?? ''}\n}\n`;
}

function sectionText(tiers: Tiers, indent: string): string {
  const [{ by }] = tiers;
  const names = tiers.map(({ name }) => JSON.stringify(name));
  const nameWidth = Math.max(...names.slice(0, -1).map((name) => name.length));
  const widths = tiers[0].upTo.map((_, at) => Math.max(...tiers.map(({ upTo }) => `${upTo[at]?.passes ?? ''}`.length)));
  const rows = tiers.map(({ upTo }, index) => {
    if (upTo.length === 0) return `  { "name": ${names[index]} }`;
    const cells = upTo.map((cutoff, at) => `"${sizeLabel(cutoff)}": ${String(cutoff.passes).padStart(widths[at])}`);
    return `  { "name": ${`${names[index]},`.padEnd(nameWidth + 1)} "${boundKey(by)}": { ${cells.join(', ')} } },`;
  });
  return [...(by ? [`"by": "${by}",`] : []), '"tiers": [', ...rows, ']'].map((line) => indent + line).join('\n');
}
