import { subject } from '../kit.js';

export const cocktail = subject({
  id: 'cocktail',
  title: 'Cocktail',
  setting: 'table',
  leastSide: 10,
  detailedFrom: 20,
  themes: ['new-year', 'summer'],
  draw({ fill, pale, cut, vary, oneOf }) {
    const drink = oneOf(['red', 'purple', 'gold']);
    const girth = vary(4.4, 6.6);
    const depth = vary(10, 13.5);
    const foot = vary(3.4, 5.6);
    const bowl = [-girth - 3, 2.5, girth + 3, 2.5, 0, depth + 0.5];
    fill('silver').both().line(1.2, [0, 10, 0, 19]).poly([0, 17.5, foot, 19, foot, 20, 0, 20]);
    pale('white', 'silver').poly(bowl);
    fill(drink).poly([-girth + 0.5, 6, girth - 0.5, 6, 0, depth]);
    fill('green').line(1, [0.5, 6, 4.5, -1.5, 7, -1.5]);
    cut('white').from(20).oval(-1.3, 7.6, 0.6);
  },
  detailed({ fill, pale, cut, oneOf }) {
    fill('grey').solid().line(1.8, [11, 16, 11, 23]).poly([5, 25, 11, 22, 17, 25]);
    pale('yellow', 'gold').oval(20, 6.5, 4.6); // lemon
    cut('gold').line(1, [20, 2.5, 20, 6.5, 24, 6.5]);
    pale('white', 'grey').poly([0, 6, 22, 6, 11, 18.5]);
    fill(oneOf(['red', 'orange', 'teal'])).solid().poly([4.5, 10, 17.5, 10, 11, 17.5]);
    fill('blue').solid().line(1.4, [10, 10, 6.5, 1, 2, 0]); // straw
    cut('lime').oval(11.5, 12.6, 1.1);
  },
});
