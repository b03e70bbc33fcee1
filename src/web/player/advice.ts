import { element } from './dom.js';

/** Cells such as "4-13", which would read as two numbers if the line broke within them. */
const SPAN_OF_CELLS = /(\d+[-–]\d+)/;

export function adviceView(message: string): HTMLElement[] {
  const parts = message
    .split(SPAN_OF_CELLS)
    .map((part, at) => (at % 2 ? element('span', { class: 'whole' }, part) : part));
  return message === '' ? [] : [element('span', {}, ...parts)];
}

/** A hint ends in its point, so one that overflows its box gets more room and smaller type before the player has to scroll. */
export function fitAdvice(box: HTMLElement): void {
  box.classList.remove('long');
  box.classList.toggle('long', box.scrollHeight > box.clientHeight);
  box.scrollTop = 0;
}
