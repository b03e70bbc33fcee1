import { signal } from '@preact/signals';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Painting } from '../../core/forge/painting.js';
import { colourAt } from '../../core/puzzle/palette.js';
import type { Box } from '../../image/raster.js';
import { LIMITS } from '../../support/limits.js';
import { BoardView } from '../player/board-view.js';
import { Game } from '../player/game.js';
import { BLANK } from '../player/marks.js';
import { huesOf, line, painted, patch, withHue } from './brush.js';
import { Button } from './parts.js';

const tools = signal({ colour: 1, fill: false, trace: false, zoom: 1 });
const choose = (choice: Partial<typeof tools.value>): void => {
  tools.value = { ...tools.value, ...choice };
};

interface Props {
  readonly painting: Painting;
  /** How far line logic gets, where it stalls. */
  readonly grid?: readonly string[];
  readonly flips?: readonly number[];
  /** The image to trace, and the grid's place on it. */
  readonly under?: { readonly address: string; readonly frame: Box };
  readonly onPaint: (painting: Painting, gesture?: string) => void;
}

/** The player's grid, to paint on. Its clues would shift it at every stroke, so it has none. */
export function Easel({ painting, grid, flips = [], under, onPaint }: Props) {
  const { solution, palette, background } = painting;
  const [width, height, hues] = [solution[0].length, solution.length, huesOf(painting)];
  const { fill, trace, zoom } = tools.value;
  const colour = Math.min(tools.value.colour, hues.length - 1);
  const holder = useRef<HTMLDivElement>(null);
  const stroke = useRef<{ painting: Painting; colour: number } | undefined>(undefined);
  const view = useMemo(() => {
    const lines = <Line,>(count: number, each: Line): Line[] => Array(count).fill(each);
    const colours = palette && { palette, background, rowColors: lines(height, ''), columnColors: lines(width, '') };
    return new BoardView(new Game({ rows: lines(height, []), columns: lines(width, []), ...colours }));
  }, [width, height, hues.join(), palette === undefined]);

  const show = ({ solution: rows }: Painting): void => {
    for (const [cell, mark] of [...rows.join('')].entries()) view.game.marks[cell] = mark === '.' ? BLANK : mark;
    view.refresh();
  };
  useLayoutEffect(() => holder.current?.replaceChildren(view.root), [view]);
  // A zoom stays on the cell that was painted last.
  useLayoutEffect(() => view.cells[view.cursor].scrollIntoView({ block: 'center', inline: 'center' }), [zoom]);
  useLayoutEffect(() => {
    show(stroke.current?.painting ?? painting);
    const known = grid?.join('') ?? '';
    for (const [cell, element] of view.cells.entries()) element.classList.toggle('undecided', known[cell] === '?');
    view.highlight('hinted', [], flips);
  });

  const extend = (cell: number, from: number): void => {
    if (stroke.current === undefined) return;
    const cells = fill ? patch(painting, cell) : line(from, cell, width);
    stroke.current.painting = painted(stroke.current.painting, cells, stroke.current.colour);
    view.cursor = cell;
    show(stroke.current.painting);
  };
  const input = {
    onPointerDown(event: PointerEvent) {
      if (![0, 2].includes(event.button)) return;
      const cell = view.cellUnder(event);
      const was = colourAt(solution.join(''), cell);
      // In black and white, a stroke from a filled cell empties, so one button does both.
      const erases = event.button === 2 || (palette === undefined && was === 1 && !event.shiftKey);
      holder.current?.setPointerCapture(event.pointerId);
      if (event.altKey) choose({ colour: was });
      else stroke.current = { painting, colour: erases ? 0 : colour };
      extend(cell, event.shiftKey ? view.cursor : cell);
    },
    onPointerMove: (event: PointerEvent) => stroke.current && !fill && extend(view.cellUnder(event), view.cursor),
    onPointerUp() {
      const made = stroke.current?.painting;
      stroke.current = undefined;
      if (made && `${made.solution}` !== `${solution}`) onPaint(made);
    },
    onContextMenu: (event: MouseEvent) => event.preventDefault(),
  };
  const swatch = (at: number) => ({
    style: { background: hues[at], borderRadius: at === 0 ? '50%' : '6px' },
    title: at === 0 ? 'Background' : `Colour ${at}`,
    'aria-pressed': at === colour,
    onClick: () => choose({ colour: at }),
  });
  const recolour = (hue: string): void => onPaint(withHue(painting, colour, hue), `hue ${colour}`);
  const addColour = (): void => {
    onPaint(withHue(painting, hues.length));
    choose({ colour: hues.length });
  };
  const { left = 0, top = 0, width: wide = 1, height: high = 1 } = under?.frame ?? {};
  const [x, y, across, down] = [-left / wide, -top / high, 1 / wide, 1 / high].map((share) => `${100 * share}%`);
  return (
    <section class="easel" aria-label="Picture">
      <div class="row">
        <div class="choice">
          <Button text="Brush" hotkey="B" pressed={!fill} onClick={() => choose({ fill: false })} />
          <Button text="Fill" hotkey="F" pressed={fill} onClick={() => choose({ fill: true })} />
        </div>
        {under && <Button text="Trace" hotkey="T" pressed={trace} onClick={() => choose({ trace: !trace })} />}
        <Button text="Zoom" hotkey="Z" pressed={zoom > 1} onClick={() => choose({ zoom: zoom > 1 ? 1 : 2.5 })} />
      </div>
      <div class="row">
        {hues.map((_, at) => (
          <button key={at} {...swatch(at)} type="button" class="swatch" />
        ))}
        {hues.length <= LIMITS.coloursMade && <Button text="Add a colour" onClick={addColour} />}
        <label class="button" hidden={palette === undefined}>
          Change this colour
          <input type="color" value={hues[colour]} onInput={(event) => recolour(event.currentTarget.value)} />
        </label>
      </div>
      <div class="stage" style={{ '--across': width, '--down': height, '--zoom': zoom }}>
        <div class="sheet">
          <div ref={holder} {...input} onPointerCancel={input.onPointerUp} />
          {under && trace && (
            <img alt="" src={under.address} style={{ left: x, top: y, width: across, height: down }} />
          )}
        </div>
      </div>
    </section>
  );
}
