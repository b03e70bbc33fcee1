import sharp from 'sharp';
import type { Size } from '../core/puzzle/size.js';
import { OWN_MARK } from '../support/own-mark.js';
import type { Artwork } from './artwork.js';
import { builtInFont } from './fonts.js';
import { COLOURS } from './inks.js';
import { DIGIT_HEIGHT } from './layout.js';
import { MARGIN } from './svg.js';

const CHANNELS = 3;
/** In ems, with room for the tail of a g. */
const STAMP_HEIGHT = 1.2;

/** The picture has `CHANNELS` bytes a pixel. A label's stamp has one: its coverage. */
interface Bitmap extends Size {
  readonly pixels: Buffer;
}

const stamps = new Map<string, Bitmap>();

/** Paints on whole pixels, so that every line is sharp and every cell is `cell` pixels wide. */
export async function pngOf({ width, height, layers, labels }: Artwork, cell: number): Promise<Uint8Array> {
  // The far edges are grid lines, so counting back from them puts every grid line on a whole pixel.
  const pixelAlong = (extent: number) => (at: number) =>
    Math.ceil((extent + MARGIN) * cell) - Math.round((extent - at) * cell + 1e-6);
  const [pixelX, pixelY] = [pixelAlong(width), pixelAlong(height)];
  const size = { width: pixelX(width + MARGIN), height: pixelY(height + MARGIN) };
  const canvas = { ...size, pixels: Buffer.alloc(size.width * size.height * CHANNELS, bytesOf(COLOURS.paper)) };
  for (const { colour, thickness, boxes } of layers) {
    const bytes = bytesOf(colour);
    // A heavy line is a little over twice a thin one, and must still differ where a thin one is rounded up to a pixel.
    const stroke = thickness ? Math.max(1, Math.round(thickness * Math.max(cell, 20))) : 0;
    const before = stroke >> 1;
    for (const box of boxes) {
      const [left, right] = [pixelX(box.x) - before, pixelX(box.x + box.width) - before + stroke];
      for (let row = pixelY(box.y) - before; row < pixelY(box.y + box.height) - before + stroke; row++) {
        canvas.pixels.fill(bytes, (row * size.width + left) * CHANNELS, (row * size.width + right) * CHANNELS);
      }
    }
  }
  for (const { text, x, y, size: em, colour } of labels) {
    const stamp = await stampOf(text, em * cell);
    press(canvas, stamp, bytesOf(colour), pixelX(x) - stamp.width / 2, pixelY(y) - stamp.height / 2);
  }
  return sharp(canvas.pixels, { raw: { ...size, channels: CHANNELS }, limitInputPixels: false })
    .withExif({ IFD0: { Software: OWN_MARK } })
    .png()
    .toBuffer();
}

function bytesOf(colour: string): Buffer {
  return Buffer.from(colour.slice(1), 'hex');
}

/** Drawn from the font's outlines, not as text, which would be set in the machine's fonts. */
async function stampOf(text: string, fontSize: number): Promise<Bitmap> {
  const key = `${text} ${fontSize}`;
  const known = stamps.get(key);
  if (known !== undefined) return known;
  const font = builtInFont('regular');
  const even = (length: number): number => 2 * Math.ceil(length / 2 + 1);
  const scale = fontSize / font.unitsPerEm;
  const glyphs = font.glyphsForString(text);
  const advance = glyphs.reduce((sum, { advanceWidth }) => sum + advanceWidth * scale, 0);
  const [width, height] = [even(advance), even(STAMP_HEIGHT * fontSize)];
  const baseline = Math.round((height + DIGIT_HEIGHT * fontSize) / 2);
  let end = (width - advance) / 2;
  const outlines = glyphs.map(({ path, advanceWidth }) => {
    const x = end;
    end += advanceWidth * scale;
    return `<path transform="matrix(${scale} 0 0 ${-scale} ${x} ${baseline})" d="${path.toSVG()}"/>`;
  });
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${outlines.join('')}</svg>`;
  const coverage = await sharp(Buffer.from(svg)).extractChannel('alpha').raw().toBuffer();
  const stamp = { width, height, pixels: coverage };
  stamps.set(key, stamp);
  return stamp;
}

function press({ pixels, width }: Bitmap, stamp: Bitmap, ink: Buffer, left: number, top: number): void {
  for (let y = 0; y < stamp.height; y++) {
    for (let x = 0; x < stamp.width; x++) {
      const share = stamp.pixels[y * stamp.width + x] / 255;
      if (share === 0) continue;
      const first = ((top + y) * width + left + x) * CHANNELS;
      for (let channel = 0; channel < CHANNELS; channel++) {
        pixels[first + channel] += Math.round((ink[channel] - pixels[first + channel]) * share);
      }
    }
  }
}
