import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Painting, paintingOf } from '../../core/forge/painting.js';
import type { Puzzle } from '../../core/puzzle/puzzle.js';
import { counted } from '../../support/words.js';
import { paintAnswer } from '../player/picture.js';

export const SIZES = ['5', '10', '15', '20', '25', '30', '35', '40', '45', '50', '60', '70', '80'];

interface ButtonProps {
  readonly text: string;
  readonly onClick: () => void;
  /** The key that does the same, which the button shows and `main.tsx` looks for. */
  readonly hotkey?: string;
  readonly pressed?: boolean;
  readonly primary?: boolean;
  readonly disabled?: boolean;
}

export function Button({ text, onClick, hotkey, pressed, primary, disabled }: ButtonProps) {
  const states = { 'aria-pressed': pressed, 'aria-keyshortcuts': hotkey, disabled };
  return (
    <button type="button" class={primary ? 'button primary' : 'button'} {...states} onClick={() => onClick()}>
      {text}
      {hotkey && <kbd>{hotkey.replace('Control+', 'Ctrl ').replace('Escape', 'Esc')}</kbd>}
    </button>
  );
}

interface SelectProps {
  readonly label: string;
  readonly value: string;
  readonly options: readonly string[];
  readonly onPick: (value: string) => void;
}

export function Select({ label, value, options, onPick }: SelectProps) {
  return (
    <label class="field">
      <span class="faint">{label}</span>
      <select aria-label={label} value={value} onChange={(event) => onPick(event.currentTarget.value)}>
        {(options.includes(value) ? options : [value, ...options]).map((option) => (
          <option key={option}>{option}</option>
        ))}
      </select>
    </label>
  );
}

/** A solved picture, one pixel a cell. */
export function Solved({ of }: { readonly of: Painting }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (canvas.current) paintAnswer(canvas.current, paintingOf(of));
  }, [of]);
  return <canvas ref={canvas} class="picture" />;
}

export function factsOf({ difficulty, width, height }: Puzzle): string {
  return `${difficulty.tier} · ${counted(difficulty.passes, 'pass', 'passes')} · ${width}×${height}`;
}
