import { subject } from '../kit.js';

export const suspensionBridge = subject({
  id: 'suspension-bridge',
  title: 'Suspension bridge',
  setting: 'sea',
  leastSide: 17,
  draw({ at, vary, oneOf }) {
    const top = vary(1, 4);
    const bridge = at(10.5, 0);
    bridge.fill(oneOf(['red', 'orange'])).solid().both().box(0, 14, 10.5, 16).box(5.5, top, 7.5, 20)
      .line(1.1, 'M 6 4 Q 3 10.5 0 10.5').line(1.1, [7, 4, 10, 11]).line(1, [0, 11, 0, 14]).line(1, [3, 9, 3, 14]);
    bridge.fill('slate').solid().both().box(4.5, 19, 8.5, 21);
  },
});
