import type { Point, Viewport } from './viewport.js';

/** How many pixels of wheel double the size. A trackpad reports a pinch as a wheel with Ctrl held. */
const WHEEL_DOUBLING = 150;
/** A mouse's notch is far larger than a trackpad's step. */
const LARGEST_WHEEL_STEP = 40;

/** Two fingers zoom the grid and move it, and leave the rest of the page as it is. */
export function listenToPinch(viewport: Viewport): void {
  const { root } = viewport;
  let pinch: { readonly cellToSpread: number; middle: Point } | undefined;
  const onTouch = (event: TouchEvent): void => {
    const [one, other] = event.touches;
    if (event.touches.length !== 2) {
      pinch = undefined;
      return;
    }
    if (event.cancelable) event.preventDefault();
    const spread = Math.max(1, Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY));
    const middle = { x: (one.clientX + other.clientX) / 2, y: (one.clientY + other.clientY) / 2 };
    pinch ??= { cellToSpread: viewport.cell / spread, middle };
    viewport.zoomTo(pinch.cellToSpread * spread, pinch.middle, middle);
    pinch.middle = middle;
  };
  for (const type of ['touchstart', 'touchmove', 'touchend', 'touchcancel'] as const) {
    root.addEventListener(type, onTouch, { passive: false });
  }

  // Cells have whole pixels, so the small steps of a trackpad are added up here.
  let exact = viewport.cell;
  const onWheel = (event: WheelEvent): void => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    if (Math.round(exact) !== viewport.cell) exact = viewport.cell;
    exact *= 2 ** (-Math.max(-LARGEST_WHEEL_STEP, Math.min(LARGEST_WHEEL_STEP, event.deltaY)) / WHEEL_DOUBLING);
    viewport.zoomTo(exact, event);
  };
  root.addEventListener('wheel', onWheel, { passive: false });
}
