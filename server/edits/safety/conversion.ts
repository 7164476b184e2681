// Whether a link in place of a mention surely says what the mention said, and works for every reader.

import { isWithin } from '../../base/paths';
import { indexAt, type Span, spanAt } from '../../base/span';
import type { Document } from '../../model/document';
import type { Reader } from '../../model/reader';
import { isRecordByPath } from '../../references/facts/records';
import { familyOf } from '../../references/ids/family-meant';
import type { Mention } from '../../references/ids/mentions';
import { resolveFile } from '../../references/paths/files';
import { siteOf } from '../../references/sites/sites';
import { linePrefix } from '../../syntax/scan';
import { isContested } from './contested';
import { isForAnotherFile } from './for-another-file';
import { worksOnSite } from './on-site';
import { leavesPackage } from './packages';

/** The span is what the link takes the place of. */
interface NewLink extends Span {
  file: string;
  destination: string;
}

/** A bracket undoes emphasis that has a letter on its other side, and after `]` it reads as that link's label. */
function disturbsNeighbours(text: string, { start, end }: Span): boolean {
  const [before, after] = [text.slice(Math.max(0, start - 5), start), text.slice(end, end + 5)];
  return /(?:[\p{L}\p{N}](?:\*+|~~)|\])$/u.test(before) || /^(?:\*+|~~)[\p{L}\p{N}]/u.test(after);
}

/** `(ADR 5)[path]`, `[ADR 5: Lids][lids]`, or a URL or path right after it: the author has said where it leads. */
const givesOwnTarget = /^(?:\)\[|[^[\]\r\n]*\][[(]|[ *_()[\]<:]{1,6}(?:https?:|\.\.?\/))/;

function worksForReaders({ file, destination }: NewLink, from: Document, reader: Reader): boolean {
  const staysInSite = isWithin(siteOf(from.path, reader)?.content ?? '', file);
  const mayReach = !leavesPackage(from, file, reader) && resolveFile(file, from, reader).status !== 'outside';
  return staysInSite && mayReach && worksOnSite(destination, file, from, reader);
}

/** `for example `, `(e.g. ADR-0001, ` and `in the form "`: words that introduce a way to write an ID. */
const introducesExample =
  /\b(?:e\.?g\.?|examples?|for instance|such as|like|formats?|forms?|patterns?|say|named|called)(?:[\s:,("'`*_“-]|\b(?:and|or)\b|\b[a-z]{0,12}-?\d+\b|\b[a-z]{2,5}(?= \d))*$/i;

/** After these words an ID is one that a document once had, and another may have it now. */
const introducesFormerId = /\b(?:re(?:named|numbered) from|formerly|previously|originally)[\s:("'`*_“]*$/i;

/** After `Mini-` an ID is a part of another name, and after `numbers > ` a mere number. `<br>` and `->` are no such signs. */
const bindsId = /\p{L}-$|[^\s>] [<>]=? ?$|\([<>]=? ?$|[≤≥] ?$/u;

/** In "will be told in ADR 9" the number was a guess at the next one. */
const announcesId = /\bwill be \w+ (?:in|by) [*_`]*$/;

/** In "ADR 9 will tell" and "ADR 9+", the document was still to come. */
const followsFutureId = /^[)*_`]* (?:will|is going to)\b|^\+(?![\w+])/;

function namesNoDocument(text: string, { start, end }: Span): boolean {
  const before = text.slice(Math.max(0, start - 80), start);
  if (followsFutureId.test(text.slice(end, end + 20))) return true;
  return [introducesExample, introducesFormerId, announcesId, bindsId].some((words) => words.test(before));
}

const maxQuotationLength = 1000;

/** What is quoted may be an example, or another's words about another's ID. */
function isInQuotation(text: string, { start }: Span): boolean {
  const before = text.slice(Math.max(0, start - maxQuotationLength), start);
  const paragraph = before.split(/\n[\s>]*\n/).at(-1) ?? '';
  // Languages differ on which mark opens, but all use them in pairs. A mark for inches spoils the count.
  return (paragraph.match(/["“”„«»「」]/g) ?? []).length % 2 === 1 || /\s"(?!\s)[^"]*$/.test(paragraph);
}

/** `ADR-14-001`, or a line such as `ADR-002 | Title` beside files with four digits, is of the document's own numbering. */
function isNumberedOtherwise(mention: Mention, to: string, from: Document, reader: Reader): boolean {
  const { start, end, digits } = mention;
  const after = from.text.slice(end, end + 8);
  if (/^-\d/.test(after)) return true;
  const headsLine = /^\W*$/.test(linePrefix(from.text, start) ?? 'x') && /^[*_]*[ \t]*[:：|｜]/.test(after);
  return headsLine && digits.startsWith('0') && familyOf(mention, from, reader)?.byFile.get(to)?.digits !== digits;
}

/** `| Updates | ADR-8 |` above the first section stands in for front matter, and scripts read it as they would that. */
function isValueOfDetail({ start, end }: Span, { text, tables, headings }: Document): boolean {
  const section = indexAt(headings, start);
  if (!spanAt(tables, start) || section > 0) return false;
  // A table that opens the document may have its keys in the header.
  if (section < 0 && headings.length > 0) return true;
  const isInSecondCell = /^[\s|]*[^|\d]+\|[^|]*$/.test(linePrefix(text, start) ?? '');
  return (
    isInSecondCell && /^(?:, ?[A-Z]+[- ]?\d+)*[ \t|]*$/.test(text.slice(end, end + 200).split(/[\r\n]/, 1)[0] ?? '')
  );
}

export function isSafeToConvert(mention: Mention, link: NewLink, from: Document, reader: Reader): boolean {
  const { text } = from;
  // A number in old minutes may have been provisional, and have gone to another document since.
  if (isRecordByPath(from.path)) return false;
  if (isForAnotherFile(link.start, from) || isValueOfDetail(link, from) || namesNoDocument(text, link)) return false;
  if (isInQuotation(text, link) || isNumberedOtherwise(mention, link.file, from, reader)) return false;
  if (givesOwnTarget.test(text.slice(link.end, link.end + 200)) || isContested(mention, link.file, from, reader))
    return false;
  return worksForReaders(link, from, reader) && !disturbsNeighbours(text, link);
}
