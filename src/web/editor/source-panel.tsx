import { type Signal, useSignal } from '@preact/signals';
import type { ComponentType } from 'preact';
import { useEffect } from 'preact/hooks';
import ReactCrop, { type PercentCrop } from 'react-image-crop';
import type { ImageSettings } from '../../image/controls.js';
import type { Box } from '../../image/raster.js';
import { LIMITS } from '../../support/limits.js';
import { takeDrawing } from './actions.js';
import { factsOf, Select, SIZES, Solved } from './parts.js';
import { draw, imageAddress, lookOf } from './server-calls.js';
import { attempt, pack } from './state.js';
import type { Drawn, Item } from './work.js';

const COLOURS = Array.from({ length: LIMITS.coloursMade }, (_, at) => String(at + 1));
/** Colour can't go with these. */
const NOT_IN_COLOUR = { method: undefined, invert: undefined, threshold: undefined };
/** In milliseconds. Someone who is leafing through the pack needs no alternatives. */
const PAUSE = 400;
/** A smaller side, in percent, was a click and not a drag. */
const LEAST_CROP = 2;

/** Its own types are React's, which Preact's JSX does not take. */
const Cropper = ReactCrop as unknown as ComponentType<{
  crop: PercentCrop;
  onChange(pixels: unknown, crop: PercentCrop): void;
  onComplete(pixels: unknown, crop: PercentCrop): void;
}>;

interface Props {
  readonly item: Item;
  readonly image: string;
  /** Where the item's grid lies on the image, once that is known. */
  readonly frame: Signal<Box | undefined>;
}

/** An item's image, with the controls that draw it again. */
export function SourcePanel({ item, image, frame }: Props) {
  const wanted = useSignal<ImageSettings | undefined>(undefined);
  const dragged = useSignal<PercentCrop | undefined>(undefined);
  const look = wanted.value ?? lookOf(item.entry);
  const inForce = { ...pack.value.usual, ...look };

  const redraw = (choice: ImageSettings): void => {
    const next = { ...look, ...choice };
    wanted.value = next;
    attempt(async () => {
      try {
        const drawn = await draw(image, next);
        if (wanted.value === next) takeDrawing(item, next, drawn);
      } finally {
        if (wanted.value === next) [wanted.value, dragged.value] = [undefined, undefined];
      }
    });
  };
  const drag = (_: unknown, crop?: PercentCrop): void => {
    dragged.value = crop;
  };
  const drop = (_: unknown, { x, y, width, height }: PercentCrop): void => {
    if (Math.min(width, height) < LEAST_CROP) drag(undefined);
    else redraw({ crop: [x, y, width, height].map((share) => `${Math.max(0, share).toFixed(1)}%`).join() });
  };
  const control = (label: string, key: keyof ImageSettings, options: readonly string[], more?: ImageSettings) => {
    const value = String(inForce[key] ?? options[0]).replace(/^(\d+)x\1$/, '$1');
    const pick = (picked: string): void => redraw({ ...more, [key]: /^\d+$/.test(picked) ? Number(picked) : picked });
    return <Select label={label} value={value.includes(',') ? 'by hand' : value} options={options} onPick={pick} />;
  };
  const source = <img alt={image} draggable={false} src={imageAddress(image)} />;
  return (
    <section
      class={String(inForce.crop).includes(',') ? 'source' : 'source framed'}
      aria-label="Source"
      aria-busy={wanted.value !== undefined}
    >
      {/* A sprite's crop is that of its whole sheet. */}
      {/#\d+$/.test(image) ? (
        source
      ) : (
        <Cropper crop={dragged.value ?? cropOf(String(inForce.crop), frame.value)} onChange={drag} onComplete={drop}>
          {source}
        </Cropper>
      )}
      <p class="faint">
        <bdi>{image}</bdi>. Drag to crop.{' '}
        {(item.painting ?? item.entry?.painted) && 'Drawing it again replaces what you painted; Undo brings that back.'}
      </p>
      <div class="fields">
        {control('Size', 'size', ['auto', ...SIZES])}
        {control('Colours', 'colours', COLOURS, NOT_IN_COLOUR)}
        {control('Framing', 'crop', ['auto', 'subject', 'face', 'none'])}
        {control('Cut-out', 'cutout', ['auto', 'on', 'off'])}
        {control('Tier', 'tier', ['any', ...pack.value.tiers.map(({ name }) => name)])}
      </div>
      <Alternatives
        key={JSON.stringify(lookOf(item.entry))}
        item={item}
        image={image}
        frame={frame}
        isPaused={Boolean(dragged.value ?? wanted.value)}
      />
    </section>
  );
}

/** The crop that was dragged, or else the grid's place. Given none, the cropper would take a press for a whole drag. */
function cropOf(crop: string, frame: Box = { left: 0, top: 0, width: 1, height: 1 }): PercentCrop {
  const shares = [frame.left, frame.top, frame.width, frame.height].map((share) => 100 * share);
  const [left, top, wide, high] = /^([\d.]+%,?){4}$/.test(crop) ? crop.split(',').map(Number.parseFloat) : shares;
  const [x, y] = [Math.max(0, left), Math.max(0, top)];
  return { unit: '%', x, y, width: Math.min(100, left + wide) - x, height: Math.min(100, top + high) - y };
}

/** What most often helps, as changes to the image's entry. */
function variations({ puzzle }: Drawn, inForce: ImageSettings): Record<string, ImageSettings> {
  const side = puzzle ? Math.max(puzzle.width, puzzle.height) : Number.parseInt(String(inForce.size), 10) || 30;
  const colours = Number(inForce.colours ?? 1);
  const mono = { Inverted: { invert: !inForce.invert }, 'In colour': { ...NOT_IN_COLOUR, colours: 4 } };
  const colour = {
    'Fewer colours': { colours: Math.max(2, colours - 2) },
    'More colours': { colours: Math.min(LIMITS.coloursMade, colours + 2) },
  };
  return {
    ...(puzzle === undefined && { 'Less strict': { minFidelity: 0, maxChanges: '10%', tier: 'any' } }),
    Larger: { size: Math.min(LIMITS.largestSideMade, Math.round(1.3 * side)) },
    Smaller: { size: Math.max(LIMITS.smallestSideMade, Math.round(0.75 * side)) },
    ...(puzzle?.source.cutout ? { 'With background': { cutout: 'off' } } : { 'Cut out': { cutout: 'on' } }),
    'Whole image': { crop: 'none' },
    ...(colours > 1 ? colour : mono),
  };
}

/** They pause while the user asks for a drawing, which would otherwise share the processor with them. */
function Alternatives({ item, image, frame, isPaused }: Props & { readonly isPaused: boolean }) {
  const found = useSignal<readonly (Drawn & { name: string; look: ImageSettings })[]>([]);
  useEffect(() => {
    if (isPaused) return;
    const ending = new AbortController();
    const own = lookOf(item.entry);
    const drawAll = async (): Promise<void> => {
      const drawn = await draw(image, own, ending.signal);
      if (!ending.signal.aborted) frame.value = drawn.frame;
      const seen = new Set([undefined, item.puzzle?.id, ...found.value.map(({ puzzle }) => puzzle?.id)]);
      const choices = { 'As drawn': {}, ...variations(drawn, { ...pack.value.usual, ...own }) };
      for (const [name, choice] of Object.entries(choices)) {
        const look = { ...own, ...choice };
        const other: Drawn = await draw(image, look, ending.signal).catch(() => ({}));
        if (seen.size < seen.add(other.puzzle?.id).size) found.value = [...found.value, { ...other, name, look }];
      }
    };
    // What fails here is told when a control asks for it.
    const timer = setTimeout(() => drawAll().catch(() => undefined), PAUSE);
    return () => {
      ending.abort();
      clearTimeout(timer);
    };
  }, [isPaused]);
  useEffect(
    () => () => {
      frame.value = undefined;
    },
    [],
  );
  return (
    <div class="alternatives">
      {found.value.map(({ name, look, puzzle }, at) => (
        <button
          key={name}
          type="button"
          class="card"
          aria-keyshortcuts={String(at + 1)}
          onClick={() => takeDrawing(item, look, { puzzle })}
        >
          <span class="pictures">{puzzle && <Solved of={puzzle} />}</span>
          <span>
            <kbd>{at + 1}</kbd> {name}
          </span>
          <small>{puzzle && factsOf(puzzle)}</small>
        </button>
      ))}
    </div>
  );
}
