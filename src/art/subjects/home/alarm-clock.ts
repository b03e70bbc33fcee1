import { arc, BRIGHT, polar, subject } from '../kit.js';

export const alarmClock = subject({
  id: 'alarm-clock',
  title: 'Alarm clock',
  setting: 'table',
  leastSide: 13,
  detailedFrom: 20,
  draw({ fill, pale, frame, oneOf }) {
    frame(-7.5, 0, 7.5, 15);
    fill('gold').solid().both().poly('M 3 0 Q 7.5 -0.6 7.5 4.8 L 6 4.8 L 3 1.6').line(1.6, [4, 13, 5.4, 14.4]);
    fill(oneOf(BRIGHT)).solid().both().oval(0, 8, 6.5, 6);
    pale('white').both().oval(0, 8, 5.5, 5);
    fill('black').box(-0.5, 5, 0.5, 9).box(0, 8, 3.5, 9);
  },
  detailed({ fill, pale, at, oneOf, vary }) {
    const paint = oneOf(BRIGHT);
    // feet and hammer
    fill('slate').solid().both().line(2, [5, 8, vary(6.6, 8.4), 11.4]).box(0, -11, 0.5, -8).box(0, -12.4, 1.5, -10.6);
    // bells
    fill('gold').solid().both().poly('M 3.4 -10.6 C 7 -14.6 14 -9 11.4 -3.6');
    fill('slate').solid().both().line(1.6, [7, -7, 5.4, -5]);
    // case and face
    fill(paint).solid().both().oval(0, 1, 9.5);
    pale('white').both().oval(0, 1, 8.5);
    const face = at(0, 1);
    const [hour, minute] = oneOf([[0.25, 0], [0.875, 0.125], [0.625, 0], [0.375, 0], [0.5, 0.25]]);
    face.fill('black').line(1.2, [...polar(0, 0, 3.4, hour), 0, 0, ...polar(0, 0, 4.6, minute)]).oval(0, 0, 1.5);
    face.fill('black').from(24).both().box(6.4, -0.5, 8.5, 0.5).box(0, 6.4, 0.5, 8.5).box(0, -8.5, 0.5, -6.4);
    // the shaded side of the case
    face.fill(paint).solid()
      .poly([...arc(0, 0, 9.2, 9.2, 0.1, 0.6), ...arc(vary(-2, -1), vary(-2, -0.6), 8.4, 8.4, 0.58, 0.14)]);
  },
  sprites: {
    key: { d: 'gold', k: 'black', r: 'red', w: 'white' },
    blocks: [`
      rr.....rr rr..rr..rr
      rr.rrr.rr rrrrrrrr.r
      ..rrrrr.. .rrWWWWrrr
      .rrrWrrr. rrWWkWWWrr
      rrrrWrrrr rWWWkWWWWr
      rrrrWWWrr rWWWkkkWWr
      rrrrrrrrr rrWWWWWWrr
      .rrrrrrr. .rrWWWWrr.
      ..rrrrr.. ..rrrrrr..
      .rr...rr. .rr....rr.
    `, `
      ..ddd..d..ddd.. .ddd.......ddd.
      .dddd..d..dddd. dddd.rrrrr.dddd
      dddd.rrrrr.dddd dddrrrWWWrrrddd
      ddd.rrrrrrr.ddd d.rrWWWWWWWrr.d
      dd.rrWWWWWrr.dd ..rWWWWkWWWWr..
      ..rrWWWkWWWrr.. .rrWWWWkWWWWrr.
      .rrWWWWkWWWWrr. .rWWWWWkWWWWWr.
      .rrWWWWkWWWWrr. .rWWkkkkWWWWWr.
      .rrWWWWkkkkWrr. .rWWWWWWWWWWWr.
      .rrWWWWWWWWWrr. .rrWWWWWWWWWrr.
      .rrWWWWWWWWWrr. ..rWWWWWWWWWr..
      ..rrWWWWWWWrr.. ..rrWWWWWWWrr..
      ...rrWWWWWrr... ...rrrWWWrrr...
      ..ddrrrrrrrdd.. ..dd.rrrrr.dd..
      .ddd.rrrrr.ddd. .ddd.......ddd.
    `],
  },
});
