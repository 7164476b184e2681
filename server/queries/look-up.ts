// Finds what a person means by a name that is typed outside any document: `ADR 7`, `Spec 12 FR-003`, `guide.md#setup`.

import { bestBy, uniqueBy } from '../base/collections';
import { childOf, fold, folderOf, hasMarkdownExtension, isWithin, join, nameOf, sharedDepth } from '../base/paths';
import { byLikeness, matcherFor, nearMisses, oneLine } from '../base/words';
import type { Document } from '../model/document';
import { checkedDocuments, exists, type Reader, wholeDocumentKey } from '../model/reader';
import { type Address, isBroken, meanings } from '../model/resolution';
import type { Target } from '../model/target';
import { labelOf } from '../references/facts/anchors';
import { markdown } from '../references/formats';
import { allFamilies, familyCalled, idOf } from '../references/ids/families';
import { readDocument } from '../references/read';
import { resolveAll } from '../references/resolve';
import { idsOf } from '../syntax/id-tokens';
import { addressesAt } from './cursor';
import { arrivalAt } from './definition';
import { isPublic } from './symbols';

/** One address is an answer, and several are a tie. With none, `nearest` has names that would have found something. */
export interface LookUp {
  addresses: Address[];
  nearest: string[];
}

const maxNearest = 3;

const hit = (addresses: Address[]): LookUp => ({ addresses, nearest: [] });

const miss = (nearest: string[]): LookUp => ({ addresses: [], nearest: [...new Set(nearest)].slice(0, maxNearest) });

/** What the last reference in `words` would name, if they were all that a document in `folder` said. */
function asProse(words: string, folder: string, reader: Reader): Address[] {
  const draft = readDocument(childOf(folder, 'look-up.md'), markdown, words);
  const all = resolveAll(draft, reader);
  const [first, last] = [all[0], all.at(-1)];
  // A wikilink's span leaves out its brackets.
  const margin = /^\[\[.*\]\]$/.test(words) && first?.reference.reach === 0 ? first.reference.start : 0;
  const isWhole = first?.reference.start === margin && last?.reference.end === words.length - margin;
  return isWhole && !isBroken(last.resolution) ? meanings(last.resolution) : [];
}

/** One spelling for all that mean the same part: `§V.3` and `v3`, `FR-003` and `fr3`, `[[KEY]]` and `key`. */
const plainName = (name: string): string =>
  fold(name)
    .replace(/^[§#]|^\[\[(.*)\]\]$/, '$1')
    .replace(/(?<=^[a-z-]*[a-z])[-. ]?0*(?=\d)/, '');

interface Part {
  document: Document;
  target: Target;
}

const partsOf = (documents: readonly Document[]): Part[] =>
  documents.flatMap((document) =>
    [...document.targetsByKey.values()].filter(isPublic).map((target) => ({ document, target })),
  );

/** An item that a checklist repeats is the one that its spec defines. */
function addressOf({ document, target }: Part, reader: Reader): Address {
  const defining = addressesAt({ document, offset: target.start, reader }).find(({ key }) => key === target.key);
  return defining ?? { file: document.path, key: target.key };
}

/** Of the parts that have `name`, those that are spelled most like it, and then any that are no headings. */
function partsCalled(name: string, documents: readonly Document[], reader: Reader): Address[] {
  const wanted = plainName(name);
  const alike = partsOf(documents).filter(
    ({ document, target }) => plainName(target.name) === wanted || plainName(labelOf(target, document)) === wanted,
  );
  const best = bestBy(alike, ({ target }) => 2 * Number(target.name === name) + Number(!target.type.opensSection));
  return uniqueBy(
    best.map((part) => addressOf(part, reader)),
    ({ file, key }) => `${file}\0${key}`,
  );
}

const seriesOf = (name: string): string => plainName(name).replace(/\d+\D*$/, '');

const numberIn = (name: string): number => Number(/\d+(?=\D*$)/.exec(name)?.[0]);

/** `FR-004` is nearest to the items on either side of it, and a word to those that hold it or are spelled most like it. */
function namesNear(name: string, names: readonly string[]): string[] {
  const distanceTo = (each: string): number => Math.abs(numberIn(each) - numberIn(name));
  const series = /\d/.test(name) ? names.filter((each) => /\d/.test(each) && seriesOf(each) === seriesOf(name)) : [];
  if (series.length > 0) return series.sort((a, b) => distanceTo(a) - distanceTo(b));
  const close = [...nearMisses(name, names), ...byLikeness(name, names.filter(matcherFor(name)))];
  return close.length > 0 ? close : byLikeness(name, names).slice(0, 1);
}

const documentsAt = (addresses: readonly Address[], reader: Reader): Document[] =>
  addresses.flatMap((address) => arrivalAt(address, reader).document ?? []);

/** `prefix` stands before each name that a miss offers. */
function partIn(documents: readonly Document[], name: string, prefix: string, reader: Reader): LookUp {
  const addresses = partsCalled(name, documents, reader);
  if (addresses.length > 0) return hit(addresses);
  const names = partsOf(documents).map(({ target }) => target.name);
  return miss(namesNear(name, names).map((near) => prefix + near));
}

function byPath(what: string, folder: string, reader: Reader): LookUp | undefined {
  // A file's name may hold a `#` too.
  const splits = [what.length, what.lastIndexOf('#')].filter((end) => end > 0);
  for (const end of splits) {
    const [path, part] = [what.slice(0, end), what.slice(end + 1)];
    const place = [folder, ''].map((base) => reader.locate(join(base, path))).find(exists);
    if (!place) continue;
    const whole = { file: place.path, key: wholeDocumentKey };
    return part === '' ? hit([whole]) : partIn(documentsAt([whole], reader), part, `${path}#`, reader);
  }
  return undefined;
}

/** `ADR 7`, with any part after it: `ADR 7#context`, `Spec 12 FR-003`. */
function byId(what: string, folder: string, reader: Reader): LookUp | undefined {
  const [id] = idsOf(what);
  const family = id?.start === 0 ? familyCalled(id.word, reader) : undefined;
  if (!id || !family) return undefined;
  // In small letters, "spec 12" would be taken for English.
  const written = what.slice(0, id.end).toUpperCase();
  const wholes = asProse(written, folder, reader);
  if (wholes.length === 0) {
    const byDistance = family.definitions.toSorted(
      (a, b) => Math.abs(a.number - id.number) - Math.abs(b.number - id.number),
    );
    return miss(byDistance.map(({ digits }) => idOf(family, digits)));
  }
  const part = what.slice(id.end).replace(/^(?:['’]s)?[\s,:/#]*/, '');
  if (part === '') return hit(wholes);
  const prefix = what.slice(0, -part.length);
  const own = partIn(documentsAt(wholes, reader), part, prefix, reader);
  if (own.addresses.length > 0) return own;
  // An ID may be a whole folder's, where the tasks stand in another file than the spec.
  const homes = wholes.map(({ file }) => family.byFile.get(file)?.home ?? file);
  const inHomes = checkedDocuments(reader).filter(({ path }) => homes.some((home) => isWithin(home, path)));
  return partIn(inHomes, part, prefix, reader);
}

/** `FR-003`, `§V.3` or `[[KEY]]`, with nothing to say which document has it. */
function byName(what: string, folder: string, reader: Reader): LookUp {
  const here = asProse(what, folder, reader);
  if (here.length > 0) return hit(here);
  const documents = checkedDocuments(reader);
  const addresses = partsCalled(what, documents, reader);
  if (addresses.length > 0) return hit(bestBy(addresses, ({ file }) => sharedDepth(folderOf(file), folder)));
  const path = what.replace(/(?<=.)#[^#]*$/, '');
  if (path.includes('/') || hasMarkdownExtension(path))
    return miss([...reader.named(nameOf(path)), ...namesNear(path, reader.documentFiles())]);
  const [id] = idsOf(what);
  const names = partsOf(documents).map(({ target }) => target.name);
  const isOfSeries = names.some((name) => seriesOf(name) === seriesOf(what));
  // "ARD 7" is a slip in the word more likely than in the number.
  const ids = allFamilies(reader).flatMap((family) =>
    (id ? (family.byNumber.get(id.number) ?? []) : []).map(({ digits }) => idOf(family, digits)),
  );
  return miss(ids.length > 0 && !isOfSeries ? byLikeness(what, ids) : namesNear(what, names));
}

/** `folder` is where the person stands. Paths start there or at the root, and it settles a tie as it would in prose. */
export function lookUp(what: string, folder: string, reader: Reader): LookUp {
  const words = oneLine(what);
  return byPath(what, folder, reader) ?? byId(words, folder, reader) ?? byName(words, folder, reader);
}
