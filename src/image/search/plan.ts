import { parseTierList } from '../../core/difficulty/tier-mix.js';
import type { Tiers } from '../../core/difficulty/tiers.js';
import { formatSize, type Size } from '../../core/puzzle/size.js';
import { NonoforgeError } from '../../support/errors.js';
import { type Asked, type Controls, DEFAULT_SIZE } from '../controls.js';

/** What holds for every image of a run. */
interface Run {
  /** As given, for further options to lie over. */
  readonly asked: Asked;
  readonly tiers: Tiers;
  readonly reveal: boolean;
  /** Also work out what only the contact sheet shows. */
  readonly forReport: boolean;
}

/** All that decides one image's puzzle. It is plain data, so it can go to a worker. */
export interface ConvertPlan extends Run, Controls {
  /** Empty where any tier will do. */
  readonly wantedTiers: readonly string[];
  readonly hasDefaultSize: boolean;
}

/** The whole picture is drawn and searched at once. */
export const LONGEST_MOSAIC_SIDE = 400;
export const LARGEST_AUTO_SIZE: Size = { width: 60, height: 60 };

/** The plan with `over` laid on a run's options. Those that clash are refused, under the names that `named` gives. */
export function planWith(run: Run, over: Partial<Asked>, named: (key: string) => string): ConvertPlan {
  const clash = (key: string, why: string, other: string): NonoforgeError =>
    new NonoforgeError(`${named(key)}: ${why}, so it can't go with ${other.split(': ').pop()}`);
  // Colour sets aside the black-and-white controls that it overrides, and they set aside colour. So do the two layouts.
  const inColour = (over.colours ?? 1) > 1;
  const asked = {
    ...run.asked,
    ...(inColour &&
      ({ method: run.asked.method === 'exact' ? 'exact' : 'auto', threshold: undefined, invert: false } as const)),
    ...((over.sheet || over.mosaic) && { sheet: undefined, mosaic: undefined }),
    ...over,
  };
  const { invert, threshold, method, sheet, mosaic, size: tile = DEFAULT_SIZE } = asked;
  const byMethod = method !== 'auto' && method !== 'exact' && 'method';
  const mono = invert ? 'invert' : threshold === undefined ? byMethod : 'threshold';
  if (mono && inColour) throw clash(mono, 'it draws in black and white', named('colours'));
  if (mono) asked.colours = 1;

  const wantedTiers = parseTierList(asked.tier === 'any' ? undefined : asked.tier, run.tiers) ?? [];
  const autoSize = tile === 'auto';
  const pad = asked.pad || mosaic !== undefined;
  if (sheet && mosaic) throw clash('mosaic', 'it cuts up one picture', named('sheet'));
  if (autoSize && pad) throw clash(mosaic ? 'mosaic' : 'pad', 'it needs one fixed grid', `${named('size')} auto`);
  if (mosaic && asked.painted) throw clash('painted', 'it is one puzzle', named('mosaic'));
  if (mosaic && wantedTiers.length > 0)
    throw clash('mosaic', 'each tile has the tier that its part of the picture gives', '--tier');
  const { width, height } = autoSize ? LARGEST_AUTO_SIZE : tile;
  const size = { width: width * (mosaic?.columns ?? 1), height: height * (mosaic?.rows ?? 1) };
  if (Math.max(size.width, size.height) > LONGEST_MOSAIC_SIDE) {
    const cells = `${formatSize(size)} cells, past the limit of ${LONGEST_MOSAIC_SIDE} a side`;
    throw new NonoforgeError(`${named('mosaic')}: the whole picture would have ${cells}`);
  }
  return { ...run, ...asked, asked, wantedTiers, size, autoSize, pad, hasDefaultSize: !asked.size && !mosaic };
}
