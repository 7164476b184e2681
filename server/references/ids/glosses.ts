// What a writer puts beside an ID to say which document is meant: a title, a subject, or an owner.

import type { Span } from '../../base/span';
import type { Fact } from '../../model/fact';
import { writtenNumber } from '../../syntax/id-tokens';
import { matchAt } from '../../syntax/scan';

/** A colon or a dash and then a capital, or else words in title case that end the line or a quotation. */
const title =
  /[*_`]{0,3}(?:(?::| [—–-])[*_ ]{1,4}(\p{Lu}[^\r\n()[\]|.,;:]{0,80})| ((?:\p{Lu}\p{L}+ (?:(?:&|and|of|for|the) )?){1,9}\p{Lu}\p{L}+)[ \t]*(?:[\])"”\r\n]|$))/uy;

/** As in "ADR 36: Block sync". */
export function titleAfter({ end }: Span, text: string): string | undefined {
  const match = matchAt(text, end, title);
  return match?.[1] ?? match?.[2];
}

const wordsBeforeBracket = /(?<=((?:[\w-]{1,40}[*_` ]{1,4}){1,3})\()/y;
const wordsAfter = /(?: [A-Za-z-]{1,40}\b){1,2}/y;

/** A capital inside it marks a name in any language: `WebDAV`, `GraphQL`. An acronym may be spelled out instead. */
const technicalName = /\b(?=[A-Za-z]*[a-z]{2})[A-Za-z]+[A-Z][A-Za-z]*\b/g;

/** The technical names in "the WebDAV mount (ADR 7)" and "the ADR 7 WebDAV mount". */
export function subjectsOf({ start, end }: Span, text: string): string[] {
  const before = text[start - 1] === '(' ? matchAt(text, start, wordsBeforeBracket)?.[1] : undefined;
  return `${before ?? ''}${matchAt(text, end, wordsAfter)?.[0] ?? ''}`.match(technicalName) ?? [];
}

/** "upstream ", "Wombat's ", or a name in the middle of a sentence, as in "unlike Cosmos SDK ". */
const owner =
  /(?<=(?:\b(?:[Uu]pstream|their|[A-Z]\w{1,40}['’]s|[a-z]{1,40}(?: [A-Z][A-Za-z]{1,40}){1,3}))(?:[ *_]{1,8}|\r?\n))/y;

/** "its ", "that repo's ", what may be a repository's name, such as "`billing-api` ", or "upstream" before any line break. */
const possibleOwner =
  /(?<=(?:\b(?:[Uu]pstream|its|their)|\w['’]s|(?<![\w./-])[a-z]\w*(?:-[a-z]\w*){1,5}`?)[\s*_]{1,8})/y;

/** Sure enough to doubt a finding about the ID. */
export const followsOwner = ({ start }: Span, text: string): boolean => matchAt(text, start, owner) !== null;

/** " in the billing repository", " of that project" or " (upstream)". */
const ownerAfter = /[*_`]{0,3} (?:(?:in|of|from) (?:\S{1,60} ){1,3}(?:repo(?:sitory)?|project)\b|\(?upstream\b)/y;

/** Any sign of an owner, which is enough to keep a fix from being safe. */
export const mayHaveOwner = (id: Span, text: string): boolean =>
  followsOwner(id, text) || (matchAt(text, id.start, possibleOwner) ?? matchAt(text, id.end, ownerAfter)) !== null;

export const isGlossed = (id: Span, text: string): boolean =>
  titleAfter(id, text) !== undefined || mayHaveOwner(id, text) || subjectsOf(id, text).length > 0;

/** The document gives a title, a subject or an owner to some ID with this number. */
export const glossesNumber = (number: number): Fact<true> => ({
  key: `glosses ${number}`,
  foundIn: (_path, text) => text.includes(writtenNumber(number)),
});
