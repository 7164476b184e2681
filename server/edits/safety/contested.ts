// Projects give a number out again, and cite other projects' numbers. So an ID may not mean the document that has it here.

import { groupBy } from '../../base/collections';
import { ancestorsFrom, folderOf, isWithin, nameOf, relativeTo, segmentsOf, stemOf } from '../../base/paths';
import { indexAt } from '../../base/span';
import { derived, derivedPerDocument } from '../../model/derived';
import type { Document } from '../../model/document';
import type { Reader } from '../../model/reader';
import { referencesOfKind } from '../../model/reference';
import { reached } from '../../model/resolution';
import { sentenceAround } from '../../references/facts/reliance';
import { titleOf } from '../../references/facts/title';
import { isSaidUnwritten } from '../../references/ids/doubts';
import { declaredFamily, type Family, nearestHolder } from '../../references/ids/families';
import { familyOf } from '../../references/ids/family-meant';
import { glossesNumber, mayHaveOwner, subjectsOf, titleAfter } from '../../references/ids/glosses';
import { type Mention, mentions } from '../../references/ids/mentions';
import { parseName } from '../../references/ids/names';
import { isWellKnown } from '../../references/ids/prefixes';
import { numberOf } from '../../syntax/id-tokens';

/** Its longer words, without a plural's `s`. */
const stemsOf = (text: string): string[] => text.toLowerCase().match(/\p{L}{4,}?(?=s?(?!\p{L}))/gu) ?? [];

/** A shorter document may well leave its own subject unnamed. */
const minLengthToNameSubjects = 2000;

/** Whether any document gives the ID of `to` an owner, a title that shares no word with its own, or a subject that it never names. */
const isGlossedOtherwise = derived((to: string, number: number, reader: Reader): boolean => {
  const target = reader.document(to);
  const own = stemsOf(`${to} ${(target && titleOf(target)?.text) ?? ''}`);
  const words = target?.text.toLowerCase() ?? '';
  const isForeign = (subject: string): boolean =>
    words.length >= minLengthToNameSubjects && !words.includes(subject.toLowerCase().replace(/s$/, ''));
  const differs = (mention: Mention, { text }: Document): boolean => {
    if (subjectsOf(mention, text).some(isForeign)) return true;
    const stems = stemsOf(titleAfter(mention, text) ?? '');
    return mayHaveOwner(mention, text) || (stems.length > 0 && !stems.some((stem) => own.includes(stem)));
  };
  const contests = (mention: Mention, from: Document): boolean =>
    mention.number === number &&
    differs(mention, from) &&
    reached(mentions.resolve(mention, from, reader))?.file === to;
  return reader
    .factsUnder(glossesNumber(number))
    .flatMap(({ file }) => (file === to ? [] : (reader.document(file) ?? [])))
    .some((from) => referencesOfKind(from, mentions).some((mention) => contests(mention, from)));
});

const ownedIn = derivedPerDocument((document): Mention[] =>
  referencesOfKind(document, mentions).filter((mention) => mayHaveOwner(mention, document.text)),
);

/** In "`billing-api` ADR 2 for text, ADR 3 for images" the owner holds for both. */
function sharesOwner(mention: Mention, from: Document, reader: Reader): boolean {
  const owned = ownedIn(from, reader);
  const last = owned[indexAt(owned, mention.start)];
  return last !== undefined && last.start >= sentenceAround(mention, from).start;
}

/** The folders of documents that have a name such as `xp-004-packets`, by that prefix and number. */
const numberedFolders = derived((reader: Reader): ReadonlyMap<string | undefined, string[]> => {
  const folders = new Set([...new Set(reader.documentFiles().map(folderOf))].flatMap(ancestorsFrom));
  return groupBy(folders, (folder) => {
    const name = parseName(folder, true);
    return name?.prefix && name.rest ? `${name.prefix.toUpperCase()} ${numberOf(name.digits)}` : undefined;
  });
});

/** A folder with no document of its own is in no family, and may be what the writer means by its number all the same. */
function hasNamesake({ name }: Family, number: number, to: string, reader: Reader): boolean {
  const folders = numberedFolders(reader).get(`${name} ${number}`) ?? [];
  return folders.some((folder) => !isWithin(folder, to) && nameOf(folder) !== stemOf(to));
}

/** From a project's folder down to its documents, as in `docs/adr`. */
const maxDepthOfSet = 2;

/** Several documents have the number, and the mention is not in a project that has only one of them. */
function hasRival(family: Family, number: number, from: Document): boolean {
  const holder = nearestHolder(family, number, folderOf(from.path));
  const [near, rival] = family.definitionsBelow.get(number)?.get(holder) ?? [];
  return !!near && (!!rival || segmentsOf(relativeTo(holder, near.set)).length > maxDepthOfSet);
}

/** A file such as `adr-12-notes.md`, alone and away from the others, may only be about the document with that ID. */
const isStray = ({ bySet, byFile }: Family, to: string): boolean =>
  bySet.get(byFile.get(to)?.set ?? '')?.length === 1 && [...bySet.values()].some(({ length }) => length > 2);

/** Files such as `reviews/TKT-2.md` and `research/TKT-4.md` are named after tickets that are kept elsewhere. */
const isNamedAfterOthers = ({ name, bySet }: Family, { settings }: Reader): boolean =>
  bySet.size > 1 && !isWellKnown(name) && !declaredFamily(name, settings);

export function isContested(mention: Mention, to: string, from: Document, reader: Reader): boolean {
  const { number } = mention;
  if (isSaidUnwritten(mention, from.text) || sharesOwner(mention, from, reader)) return true;
  if (isGlossedOtherwise(to, number, reader)) return true;
  const family = familyOf(mention, from, reader);
  if (!family) return false;
  if (hasRival(family, number, from) || isStray(family, to)) return true;
  return isNamedAfterOthers(family, reader) || hasNamesake(family, number, to, reader);
}
