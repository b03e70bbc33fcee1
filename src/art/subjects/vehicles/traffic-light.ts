import { subject } from '../kit.js';

export const trafficLight = subject({
  id: 'traffic-light',
  title: 'Traffic light',
  setting: 'plain',
  leastSide: 17,
  draw({ at, frame }) {
    frame(0, 0, 17, 17);
    const post = at(8.5, 0);
    post.fill('slate').solid().both().box(0, 0, 3.5, 14).box(0, 14, 1.5, 17);
    for (const [place, lamp] of (['red', 'yellow', 'green'] as const).entries()) {
      const top = 1 + place * 4;
      post.fill('slate').solid().both().poly([3, top, 7, top, 3, top + 3.4]);
      post.cut(lamp).oval(0, top + 1.8, 1.5);
    }
  },
  sprites: {
    key: { a: 'slate', g: 'green', r: 'red', y: 'yellow' },
    blocks: [`
      ..aaaaaa..
      aaaaRRaaaa
      .aaaRRaaa.
      ..aaaaaa..
      aaaaYYaaaa
      .aaaYYaaa.
      ..aaaaaa..
      aaaaGGaaaa
      .aaaGGaaa.
      ..aaaaaa..
    `, `
      ...aaaaaaa...
      aaaaaRRRaaaaa
      .aaaaRRRaaaa.
      ..aaaRRRaaa..
      ...aaaaaaa...
      aaaaaYYYaaaaa
      .aaaaYYYaaaa.
      ..aaaYYYaaa..
      ...aaaaaaa...
      aaaaaGGGaaaaa
      .aaaaGGGaaaa.
      ..aaaGGGaaa..
      ...aaaaaaa...
      .....aaa.....
      .....aaa.....
    `],
  },
});
