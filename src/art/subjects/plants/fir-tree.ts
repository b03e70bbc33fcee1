import { subject } from '../kit.js';

export const firTree = subject({
  id: 'fir-tree',
  title: 'Fir tree',
  setting: 'land',
  leastSide: 13,
  draw({ fill, frame, oneOf }) {
    frame(-7.5, 0, 7.5, 15);
    fill('brown').solid().both().box(0, 12, oneOf([0.5, 1.5]), 15);
    const reach = oneOf([7, 8]);
    fill('pine').solid().both().poly([0, -0.2, 4, 4, 1.2, 4, reach - 2, 8, 2.2, 8, reach, 13, 0, 13]);
  },
  detailedFrom: 20,
  detailed({ fill, pale, oneOf }) {
    fill('brown').solid().box(-1.5, 20, 1.5, 25); // trunk
    // Tiers of boughs from the lowest up, each dark on one side
    const shade = oneOf([0.1, 0.35]);
    for (const [top, hem, reach] of [[10, 22, 11.5], [4, 15.5, 8.8], [-0.5, 9, 6]]) {
      pale('lime', 'pine').both()
        .poly(`M 0 ${top} Q ${reach / 2} ${hem - 3.5} ${reach} ${hem - 1.2} Q 4 ${hem} 0 ${hem}`);
      fill('pine').solid().poly([0, top, reach, hem - 1.2, reach * shade, hem]);
    }
  },
  sprites: {
    key: { l: 'lime', p: 'pine', u: 'brown' },
    blocks: [`
      ..p.. ..p.. ..p..
      .ppp. .ppp. ..p..
      1ppp1 ..p.. .ppp.
      ppppp ppppp ppppp
      ..u.. .1u2. 1.u.2
    `, `
      ...p...
      ..ppp..
      .ppppp.
      ..ppp..
      1ppppp1
      ppppppp
      ..2u2..
    `, `
      ....pp....  ....p....
      ...pppp...  ...ppp...
      ..pppppp..  ..ppppp..
      ....pp....  .ppppppp.
      ..pppppp..  ...ppp...
      .pppppppp.  ..ppppp..
      ...pppp...  .ppppppp.
      .pppppppp.  ppppppppp
      pppppppppp  ....u....
      ....uu....  ....u....
    `, `
      .......p....... .......p.......
      ......ppp...... ......ppp......
      .....ppppp..... .....ppLpp.....
      ....ppppppp.... ....ppLLppp....
      ......ppp...... ...ppppLpppp...
      .....ppppp..... .....pLLpp.....
      ...ppppppppp... ....ppLLLpp....
      ..ppppppppppp.. ...ppLLLLppp...
      .....ppppp..... ..ppppLLLpppp..
      ....ppppppp.... ....pLLLLpp....
      ..ppppppppppp.. ..pppLLLLLppp..
      .ppppppppppppp. .ppLLLLLLLpppp.
      ppppppppppppppp ppppppppppppppp
      ......uuu...... ......uuu......
      ......uuu...... ......uuu......
    `],
  },
});
