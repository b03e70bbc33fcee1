import { answerTo } from '../../src/web/player/answer.js';

export const pageData = (html) => JSON.parse(/id="nonoforge-data">(.*?)<\/script>/s.exec(html)[1]);

/** What a player who solves every puzzle of a page is shown. */
export const pageAnswers = (html) => pageData(html).puzzles.map(answerTo);
