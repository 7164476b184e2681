// Whether a reference may follow its target to where git saw that go: the place is sure, and the words around it stay true.

import {
  endsOf,
  endsWithPath,
  folderOf,
  isWithin,
  nameOf,
  segmentsOf,
  stemOf,
  withoutExtension,
} from '../../base/paths';
import { spanAt, textOf } from '../../base/span';
import type { Document } from '../../model/document';
import { linesOf } from '../../model/lines';
import type { Reader } from '../../model/reader';
import type { PathReference } from '../../model/reference';
import { sentenceAround } from '../../references/facts/reliance';
import { departures } from '../../references/history/departures';
import { fateOf } from '../../references/history/fate';
import { allFamilies, identitiesOf } from '../../references/ids/families';
import { type Origin, placeOf } from '../fixes/history';
import { hasOwnWords, wordsOf } from '../link-words';
import { isCommonplace } from './distinctive';
import { isInlineCode, isPlan } from './repair';

/** Most of its files went to `now`, but others went elsewhere, and the reference may have been for those. */
function wasSplit(folder: string, now: string, reader: Reader): boolean {
  const files = departures(reader).below.get(folder) ?? [];
  const places = files
    .filter(({ age }) => age === files[0]?.age)
    .flatMap(({ from }) => fateOf(from, reader)?.now ?? []);
  return nameOf(folder) !== nameOf(now) && places.some((place) => !isWithin(now, place));
}

/** Whether the place of `origin` is surely what the reference was written for. */
export function isConclusive(origin: Origin, reader: Reader): boolean {
  const place = placeOf(origin);
  if (place === undefined || wasSplit(origin.path, place, reader)) return false;
  // Git pairs two names by the likeness of their contents. A document keeps its subject, but code may have been divided.
  if (origin.fate?.wasReworked && !reader.formatOf(place)?.dialect) return false;
  // Git tells where the document was, but not that it had the reference by then.
  return origin.writtenIn === undefined || !isCommonplace(place, reader);
}

/** `client-old`, `legacy`, `_archive`. */
const setAside = /(?:^|[\W_])(?:old|legacy|stale|backups?|archive[ds]?|attic|deprecated|obsolete|trash)(?:$|[\W_])/i;

/** `stage-2.md` or `0012-cache.md` is written once, and the next one tells what came later. */
const isOneOfSeries = ({ path }: Document): boolean => /(?:^|[-_ ])\d+(?:[-_ .]|$)/.test(stemOf(path));

/** The shortest end of `path` that tells it from `other`. */
const ownEndOf = (path: string, other: string): string =>
  endsOf(path).findLast((end) => !endsWithPath(other, end)) ?? path;

/** `[the code in internal/hooks](…)` would name one place and lead to another. */
function outdatesWords(link: PathReference, path: string, file: string, from: Document, reader: Reader): boolean {
  const oldEnd = ownEndOf(path, file);
  const words = hasOwnWords(link) && /[./]/.test(oldEnd) ? wordsOf(link, from, reader) : [];
  return words.some((span) => textOf(from.text, span).includes(oldEnd));
}

/** The text has the new path as well, from whatever folder, or sets the old one beside another in a table. */
function mayTellOfMove({ start }: PathReference, path: string, file: string, from: Document): boolean {
  const row = spanAt(from.tables, start) ? textOf(from.text, linesOf(from).around(start)) : '';
  return (
    from.text.includes(ownEndOf(file, path)) ||
    row.split('|').filter((cell) => /^ *`[^`]*[./][^`]*` *$/.test(cell)).length > 1
  );
}

/** A decision or a proposal tells of the code as it found it, and so does the index beside it. */
const isAmongNumbered = (from: Document, reader: Reader): boolean =>
  identitiesOf(from, reader).length > 0 || allFamilies(reader).some(({ bySet }) => bySet.has(folderOf(from.path)));

/** "The pay module is `src/pay.ts`" would keep a name that its path has lost. */
function outdatesSentence(reference: PathReference, path: string, file: string, from: Document): boolean {
  const namesIn = (each: string): string[] => segmentsOf(withoutExtension(each).toLowerCase());
  const { start, end } = sentenceAround(reference, from);
  const around = `${from.text.slice(start, reference.start)} ${from.text.slice(reference.end, end)}`;
  // Other paths in the sentence are repaired in their turn.
  const words: string[] = around.toLowerCase().match(/[\w./-]*\w/g) ?? [];
  return namesIn(path).some((name) => words.includes(name) && !namesIn(file).includes(name));
}

/**
 * Whether the reference may follow its target from `path` to `file`. In "The rates come from `data/old.json`" the path is
 * a part of the claim, which outlasts only a plain move or rename.
 */
export function mayFollow(
  reference: PathReference,
  path: string,
  file: string,
  from: Document,
  reader: Reader,
): boolean {
  // The text may present as current what has since been retired.
  if (segmentsOf(file).some((name) => setAside.test(name) && !segmentsOf(path).includes(name))) return false;
  if (!isInlineCode(reference, from)) return !outdatesWords(reference, path, file, from, reader);
  if (isPlan(from) || isOneOfSeries(from) || mayTellOfMove(reference, path, file, from)) return false;
  if (nameOf(path) === nameOf(file)) return true;
  if (fateOf(path, reader)?.wasReworked || isAmongNumbered(from, reader)) return false;
  return !outdatesSentence(reference, path, file, from);
}
