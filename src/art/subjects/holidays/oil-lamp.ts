import { subject } from '../kit.js';

export const oilLamp = subject({
  id: 'oil-lamp',
  title: 'Diya lamp',
  setting: 'plain',
  leastSide: 14,
  season: { from: '10-15', to: '11-15' },
  draw({ at, oneOf }) {
    const lamp = at(7.5, 0);
    lamp.fill(oneOf(['brick', 'purple', 'teal'])).solid().both().poly('M 0 9.6 L 5 9.6 L 7.5 8.4 Q 7 14.6 0 15');
    lamp.pale('yellow', 'orange').poly('M 1 0 C -5 4 -4 9.6 0 9.6 C 4.6 9.6 4 4 1 0');
    lamp.fill('orange').solid().box(-0.5, 6, 0.5, 9.6);
    lamp.cut('gold').both().box(0, 12, 0.5, 13).box(2.5, 11.4, 3.5, 12.4);
  },
});
