import type { IntlMessageFormat } from 'intl-messageformat';
import type { Section } from './catalogue.js';

type Elements = ReturnType<IntlMessageFormat['getAst']>;

/** The arguments that a message takes, and those among them whose value it prints. */
export interface Placeholders {
  readonly taken: ReadonlySet<string>;
  readonly printed: ReadonlySet<string>;
}

/** The parser's numbers for its kinds of element. */
const [LITERAL, DATE, TIME, POUND] = [0, 3, 4, 7];

export function placeholdersOf(message: IntlMessageFormat): Placeholders {
  const [taken, printed] = [new Set<string>(), new Set<string>()];
  const visit = (elements: Elements, counter = ''): void => {
    for (const element of elements) {
      if (element.type === POUND) printed.add(counter);
      if (element.type === LITERAL || !('value' in element)) continue;
      if (element.type === DATE || element.type === TIME) {
        throw new Error(`{${element.value}} comes as text, so it takes no date or time format`);
      }
      taken.add(element.value);
      if (!('options' in element)) printed.add(element.value);
      else {
        const within = 'pluralType' in element ? element.value : counter;
        for (const { value } of Object.values(element.options)) visit(value, within);
      }
    }
  };
  visit(message.getAst());
  return { taken, printed };
}

/** What a translation may take though English has no need of it. */
export function extraArguments(section: Section): readonly string[] {
  return section === 'colours' ? ['form'] : [];
}

/** What a translation may leave out: the solver describes a fault in English. */
export const OPTIONAL_ARGUMENTS: readonly string[] = ['fault'];
