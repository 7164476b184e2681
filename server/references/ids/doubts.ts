// Why the mention of a number that no document has may be no fault.

import type { Span } from '../../base/span';
import { derivedFact } from '../../model/derived';
import type { Document } from '../../model/document';
import type { Fact } from '../../model/fact';
import type { Reader } from '../../model/reader';
import { writtenNumber } from '../../syntax/id-tokens';
import { isTemplate } from '../facts/templates';
import { departures } from '../history/departures';
import { type Family, familyCalled } from './families';
import { followsOwner } from './glosses';
import { homeOf, parseName } from './names';

/** The words before this number in headings such as "ADR 7: Caching", which make a section stand for the ID. */
export const sectionsNumbered = (number: number): Fact<string[]> => ({
  key: `section ${number}`,
  foundIn: (_path, text) => text.includes(writtenNumber(number)),
});

/** What leads up to an example: `e.g. `, `such as "Supersedes `, `for example, `. */
const beforeExample =
  /(?:\be\.g\.|\bsuch as|\bexamples?|\bfor instance|\bz\. ?B\.|\bex\.|例如|例[:：])[^.;|)\n]{0,24}$/i;

const afterExample = /^[^.;|\n]{0,6}for (?:example|instance)\b/;

/** "the next ADR will be ", "a future ", "unused numbers, like ". */
const beforeUnwritten =
  /\b(?:next|future|planned|upcoming|forthcoming|reserved|unused|skipped|candidate)\b[^.;|\n]{0,32}$/i;

/** ` (planned)`, `: TBD`, ` is reserved`, ` was never written`. */
const afterUnwritten =
  /^[^.;\n]{0,60}?\b(?:planned|future|upcoming|forthcoming|reserved|unused|skipped|in review|next free|TBD|to be (?:written|created|drafted)|(?:not|never) (?:yet )?(?:written|created|used))\b/i;

export const isSaidUnwritten = ({ start, end }: Span, text: string): boolean =>
  beforeUnwritten.test(text.slice(Math.max(0, start - 60), start)) || afterUnwritten.test(text.slice(end, end + 90));

/** One deleted document may be a slip. This many are a habit. */
const minRemoved = 3;

/** The numbers that the family lacks, and whose documents git saw deleted from one of its sets. */
const removedNumbersOf = derivedFact((name: string, reader: Reader): number[] => {
  const family = familyCalled(name, reader);
  if (!family || !reader.settings.history) return [];
  const numbers = [...family.bySet.keys()]
    .flatMap((set) => departures(reader).below.get(set) ?? [])
    .filter(({ to, commit }) => to === undefined && commit !== undefined)
    .flatMap(({ from }) => parseName(homeOf(from), homeOf(from) !== from) ?? [])
    .map(({ digits }) => Number(digits));
  return [...new Set(numbers)].filter((number) => !family.byNumber.has(number));
});

export function doubtAboutMissing(
  mention: Span & { number: number },
  family: Family,
  { path, text }: Document,
  reader: Reader,
): string | undefined {
  if (isTemplate(path)) return 'this is a template, so it may be an example';
  const before = text.slice(Math.max(0, mention.start - 60), mention.start);
  const after = text.slice(mention.end, mention.end + 90);
  if (beforeExample.test(before) || afterExample.test(after)) return 'it reads as an example';
  if (isSaidUnwritten(mention, text)) return 'the text says that it is not written';
  if (followsOwner(mention, text)) return "it may be another project's";
  if (family.lowest > 10 && mention.number < family.lowest)
    return `the numbers here start at ${family.lowest}, so earlier ones may be kept elsewhere`;
  const { size } = family.byNumber;
  if (size >= 3 && size * 2 <= family.highest && mention.number > 0)
    return 'half of the numbers have no document here, so those may be kept elsewhere';
  const removed = removedNumbersOf(family.name, reader);
  if (removed.length >= minRemoved && removed.includes(mention.number))
    return `git saw ${removed.length} of its kind deleted, so they may be removed once they are done with`;
  const holder = reader
    .factsUnder(sectionsNumbered(mention.number))
    .find(({ value }) => value.some((word) => familyCalled(word, reader) === family));
  return holder && `a section of ${holder.file} has that ID`;
}
