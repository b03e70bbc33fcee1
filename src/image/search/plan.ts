import type { Tiers } from '../../core/difficulty/tiers.js';
import { type ChangeBudget, parseChangeBudget } from '../../core/forge/change-budget.js';
import type { Credits } from '../../core/puzzle/puzzle.js';
import { formatSize, parseSize, type Size } from '../../core/puzzle/size.js';
import { badOption, NonoforgeError } from '../../support/errors.js';
import { flagName } from '../../support/option-table.js';
import {
  type Controls,
  parseColours,
  parseCutout,
  parseImageSize,
  parseLayout,
  parseMethod,
  parsePixelSize,
  parseThreshold,
} from '../controls.js';
import { parseCrop } from '../crop.js';
import { DEFAULT_SIDE, type ImageSettings } from './options.js';

/** A run's options, checked. It is plain data, so it can go to a worker. */
export interface ConvertPlan {
  /** For a mosaic, these ask for the whole picture, padded. */
  readonly controls: Controls;
  /** The size and padding as they were given. */
  readonly asked: Pick<Controls, 'size' | 'pad'>;
  readonly hasDefaultSize: boolean;
  readonly minFidelity: number;
  readonly budget: ChangeBudget;
  readonly credits: Credits;
  readonly tiers: Tiers;
  /** Empty where any tier will do. */
  readonly wantedTiers: readonly string[];
  readonly reveal: boolean;
  /** Also work out what only the contact sheet shows. */
  readonly forReport: boolean;
}

type PlanOptions = ImageSettings & { readonly reveal: boolean; readonly report?: string };

/** The whole picture is drawn and searched at once. */
export const LONGEST_MOSAIC_SIDE = 400;

export function planOf(options: PlanOptions, tiers: Tiers, wantedTiers: readonly string[]): ConvertPlan {
  const asked = { size: parseSize(DEFAULT_SIDE), pad: false };
  const plain: ConvertPlan = {
    controls: { ...asked, autoSize: false, colours: 1, cutout: 'auto', method: 'auto', invert: false, crop: 'auto' },
    asked,
    hasDefaultSize: true,
    minFidelity: 0,
    budget: parseChangeBudget(),
    credits: {},
    tiers,
    wantedTiers,
    reveal: options.reveal,
    forReport: options.report !== undefined,
  };
  return planWith(plain, options, (key) => `--${flagName(key)}`);
}

/** A plan with some options changed. `named` gives what errors call an option. */
export function planWith(plan: ConvertPlan, given: ImageSettings, named: (key: string) => string): ConvertPlan {
  const { controls: old, credits } = plan;
  const options = { ...given, colours: given.colours ?? given.colors, author: given.author ?? given.credit };
  const read = <Key extends keyof typeof options, Value>(
    key: Key,
    parse: (value: NonNullable<(typeof options)[Key]>, option: string) => Value,
    otherwise: Value,
  ): Value => {
    const value = options[key];
    return value === undefined || value === null ? otherwise : parse(value, named(key));
  };
  const clash = (key: string, other: string, why: string, value = ''): NonoforgeError =>
    new NonoforgeError(`${named(key)}: ${why}, so it can't go with ${named(other).split(': ').pop()}${value}`);

  // Colour sets aside the black-and-white controls that it overrides, and they set aside colour.
  const colours = read('colours', parseColours, undefined);
  const inColour = colours !== undefined && colours > 1;
  const method = read('method', parseMethod, inColour && old.method !== 'exact' ? 'auto' : old.method);
  const threshold = read('threshold', parseThreshold, inColour ? undefined : old.threshold);
  const invert = options.invert ?? (old.invert && !inColour);
  const mono = invert
    ? 'invert'
    : threshold !== undefined
      ? 'threshold'
      : !['auto', 'exact'].includes(method) && 'method';
  if (mono && inColour) throw clash(mono, 'colours', 'it draws in black and white');

  const { size, autoSize } = read('size', parseImageSize, { size: plan.asked.size, autoSize: old.autoSize });
  const asked = { size, pad: options.pad ?? plan.asked.pad };
  const sheet = read('sheet', parseLayout, read('mosaic', parseLayout, undefined) ? undefined : old.sheet);
  const mosaic = read('mosaic', parseLayout, sheet ? undefined : old.mosaic);
  if (sheet && mosaic) throw clash('mosaic', 'sheet', 'it cuts up one picture');
  if (autoSize && (asked.pad || mosaic))
    throw clash(mosaic ? 'mosaic' : 'pad', 'size', 'it needs one fixed grid', ' auto');
  if (mosaic && plan.wantedTiers.length > 0) {
    throw new NonoforgeError(
      `${named('mosaic')}: each tile has the tier that its part of the picture gives, so it can't go with --tier`,
    );
  }
  const whole: Size = { width: size.width * (mosaic?.columns ?? 1), height: size.height * (mosaic?.rows ?? 1) };
  if (Math.max(whole.width, whole.height) > LONGEST_MOSAIC_SIDE) {
    const limit = `the limit of ${LONGEST_MOSAIC_SIDE} a side`;
    throw new NonoforgeError(
      `${named('mosaic')}: the whole picture would have ${formatSize(whole)} cells, past ${limit}`,
    );
  }
  return {
    ...plan,
    controls: {
      size: whole,
      autoSize,
      pad: asked.pad || mosaic !== undefined,
      sheet,
      mosaic,
      colours: mono ? 1 : (colours ?? old.colours),
      cutout: read('cutout', parseCutout, old.cutout),
      pixelSize: read('pixelSize', parsePixelSize, old.pixelSize),
      method,
      threshold,
      invert,
      crop: read('crop', parseCrop, old.crop),
    },
    asked,
    hasDefaultSize: plan.hasDefaultSize && options.size === undefined && mosaic === undefined,
    minFidelity: read('minFidelity', parseFidelity, plan.minFidelity),
    budget: read('maxChanges', parseChangeBudget, plan.budget),
    credits: {
      title: options.title ?? credits.title,
      author: read('author', String, credits.author),
      copyright: read('copyright', String, credits.copyright),
      license: read('license', String, credits.license),
    },
  };
}

function parseFidelity(value: number | string, option: string): number {
  const match = /^\s*(\d*\.?\d+)\s*(%?)\s*$/.exec(String(value));
  const fidelity = Number(match?.[1]) / (match?.[2] ? 100 : 1);
  if (fidelity <= 1) return fidelity;
  throw badOption(option, 'a number from 0 to 1', value);
}
