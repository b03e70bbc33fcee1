import { expect, test } from 'vitest';
import { convertImage } from '../../../src/commands/convert/convert.js';
import { boot, converted, drawing } from '../../helpers/images.js';

const bytes = await drawing(boot()).png().toBuffer();

test.each([{}, { size: 12, crop: '0,0,60%,100%' }, { invert: true, tier: 'easy,medium' }])(
  'bytes give the puzzle that their file gives, with %j',
  async (options) => {
    const { puzzle } = await convertImage(bytes, { name: 'image.png', ...options });
    expect(puzzle).toEqual(await converted(bytes, options));
  },
);

test('what is no image is a rejection, and a bad option is an error', async () => {
  const { rejection } = await convertImage(Buffer.from('hello'), { name: 'a.txt' });
  expect(rejection).toMatchObject({ file: 'a.txt', reason: 'not-an-image' });
  await expect(convertImage(bytes, { size: 'big' })).rejects.toThrow('--size');
  await expect(convertImage('boot.png')).rejects.toThrow('bytes: expected');
});

test('a painted picture is kept cell for cell, or rejected where it needs a guess', async () => {
  const painted = { solution: ['aab', '.bb', '.b.'], palette: ['#c62828', '#2e7d32'], background: '#ffffff' };
  expect((await convertImage(bytes, { painted })).puzzle).toMatchObject(painted);
  const { rejection } = await convertImage(bytes, { painted: { solution: ['#..', '.#.', '..#'] } });
  expect(rejection.message).toContain('as painted, line logic leaves');
  await expect(convertImage(bytes, { painted: { solution: ['##', '#'] } })).rejects.toThrow('painted: expected');
});
