import { groupBy } from '../../base/collections';
import type { Range } from '../../base/lines';
import type { Severity } from '../../base/severity';
import type { Span } from '../../base/span';
import { counted, listed } from '../../base/words';
import type { RuleName } from '../../settings/names';

/** One place, as it is after the change. */
export interface Leftover {
  sort: 'new finding' | 'changed meaning' | 'old name';
  file: string;
  range: Range;
  message: string;
  /** A new finding has both. */
  rule?: RuleName;
  severity?: Severity;
}

/** "2 new findings and 5 old names" */
export const summaryOf = (leftovers: readonly Leftover[]): string =>
  listed(
    Array.from(
      groupBy(leftovers, ({ sort }) => sort),
      ([sort, alike]) => counted(alike.length, sort),
    ),
  );

/** A leftover, by its offsets in the file that is being searched. */
export type Spot = Span & Omit<Leftover, 'file' | 'range'>;

/** A stretch of text that holds a name which the change did away with. */
export interface Occurrence extends Span {
  name: string;
}

/** `file` is its path after the change. */
export type NameSearch = (file: string, text: string) => Occurrence[];
