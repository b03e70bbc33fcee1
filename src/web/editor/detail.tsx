import { useSignal } from '@preact/signals';
import { type Painting, paintingOf } from '../../core/forge/painting.js';
import type { Puzzle } from '../../core/puzzle/puzzle.js';
import type { Box } from '../../image/raster.js';
import { LIMITS } from '../../support/limits.js';
import { capitalised, counted } from '../../support/words.js';
import { dateText } from '../player/text.js';
import { approve, CREDITS, convert, makeDay, setCredit, toggleSkip } from './actions.js';
import { type Mending, mended } from './brush.js';
import { Easel } from './easel.js';
import { setView, shown, stateOf, step, verdictOf } from './listing.js';
import { Button, factsOf, Solved } from './parts.js';
import { imageAddress } from './server-calls.js';
import { SourcePanel } from './source-panel.js';
import { attempt, change, closedBecause, complain, flush } from './state.js';
import { type Item, nameOf } from './work.js';

/** One item: its image, its picture and its verdict, side by side. */
export function Detail({ item }: { readonly item: Item }) {
  const frame = useSignal<Box | undefined>(undefined);
  const { image, puzzle, skipped } = item;
  const date = puzzle?.date;
  const isClosed = !!closedBecause(item);
  const skipText = skipped ? 'Restore' : date ? 'Remove' : 'Skip';
  return (
    <main class={`detail ${stateOf(item)}`}>
      <nav class="row" aria-label="This puzzle">
        <Button text="Overview" hotkey="Escape" onClick={() => setView({ isOpen: false })} />
        <Button text="← Previous" onClick={() => step(-1)} />
        <span class="faint">{`${shown.value.indexOf(item) + 1} of ${shown.value.length}`}</span>
        <Button text="Next →" onClick={() => step(1)} />
        <h2>
          {date && `${dateText(date, 'short')}: `}
          <bdi>{nameOf(item)}</bdi>
        </h2>
        {stateOf(item) !== 'kept' && <mark>{stateOf(item)}</mark>}
        <span class="spacer" />
        {stateOf(item) === 'doubtful' && <Button text="Looks right" hotkey="A" onClick={() => approve(item)} />}
        {date && !skipped && (
          <Button text="Redo this day" hotkey="R" disabled={isClosed} onClick={() => makeDay(date)} />
        )}
        <Button text={skipText} hotkey="X" disabled={isClosed} onClick={() => toggleSkip(item)} />
      </nav>
      {image && <SourcePanel item={item} image={image} frame={frame} />}
      {puzzle ? <Workshop item={item} puzzle={puzzle} frame={frame.value} /> : <NoPuzzle item={item} />}
    </main>
  );
}

function NoPuzzle({ item }: { readonly item: Item }) {
  const { image, rejection } = item;
  return (
    <section class="easel">
      <p class="verdict">{rejection ? `Rejected: ${rejection.message}.` : 'This image has no puzzle yet.'}</p>
      <p>
        {image ? 'Drag a crop, change a setting or take an alternative.' : 'To mend it, give its folder with --images.'}
      </p>
      {stateOf(item) === 'unconverted' && <Button text="Convert it" onClick={() => convert([item])} />}
    </section>
  );
}

function Workshop({ item, puzzle, frame }: { readonly item: Item; readonly puzzle: Puzzle; readonly frame?: Box }) {
  const proposal = useSignal<(Mending & { readonly of: Item }) | undefined>(undefined);
  const painting = item.painting ?? paintingOf(puzzle);
  const { puzzle: proven, flaw } = verdictOf(item);
  const mending = proposal.value?.of === item ? proposal.value : undefined;
  const closed = closedBecause(item);

  const paint = (next: Painting, gesture?: string): void =>
    change([{ ...item, painting: next }], gesture && `${item.key} ${gesture}`);
  const propose = (found?: Mending): void => {
    proposal.value = found && { ...found, of: item };
  };
  const mend = (): void => {
    propose(mended(painting, puzzle));
    if (!proposal.value) complain('No few flips prove it. Thicken or join the shaded parts, and try again.');
  };
  const play = (): Promise<unknown> =>
    flush().then(() => window.open(`play?${new URLSearchParams({ key: item.key })}`));
  const isLarge = Math.max(puzzle.width, puzzle.height) > LIMITS.largestSideMade;
  const fixed = closed ?? (isLarge && `Only puzzles of up to ${LIMITS.largestSideMade} cells a side can be painted.`);
  const under = frame && item.image ? { address: imageAddress(item.image), frame } : undefined;
  const onGrid = mending ?? { painting, grid: flaw?.grid };
  return (
    <>
      {fixed ? (
        <section class="easel">
          <p class="faint">{fixed}</p>
          <Solved of={painting} />
        </section>
      ) : (
        <Easel {...onGrid} under={under} onPaint={paint} />
      )}
      <section class="facts" aria-label="Verdict and credits">
        <p class={proven ? 'verdict proven' : 'verdict'} role="status">
          <b>{proven ? 'No-guess' : 'Not proven'}</b>
          {proven ? factsOf(proven) : `${capitalised(flaw?.message ?? '')}.`}
        </p>
        {mending && <p>{counted(mending.flips.length, 'flip')}, ringed in the grid, would prove it.</p>}
        <div class="row">
          {mending && <Button text="Accept" primary hotkey="M" onClick={() => paint(mending.painting)} />}
          {mending && <Button text="Leave it" onClick={propose} />}
          {flaw?.grid && !mending && <Button text="Mend" primary hotkey="M" onClick={mend} />}
          {proven && <Button text="Play" hotkey="P" onClick={() => attempt(play)} />}
        </div>
        <Solved of={onGrid.painting} />
        {CREDITS.map((field) => (
          <label key={field} class="field">
            <span class="faint">{field === 'license' ? 'Licence' : capitalised(field)}</span>
            <input
              dir="auto"
              disabled={!!closed}
              value={puzzle[field] ?? ''}
              onInput={(event) => setCredit(item, field, event.currentTarget.value)}
            />
          </label>
        ))}
        {!fixed && <p class="faint">Right-click erases, Shift-click draws a line, and Alt-click picks a colour.</p>}
      </section>
    </>
  );
}
