import { folderOf } from '../../base/paths';
import { byStart, type Span, spanAt, textOf, trimmed } from '../../base/span';
import { replace } from '../../base/text-edit';
import { isDigit } from '../../markdown/characters';
import { derived } from '../../model/derived';
import type { Document } from '../../model/document';
import type { Kind } from '../../model/kind';
import type { Reader } from '../../model/reader';
import type { Reference } from '../../model/reference';
import { addReference } from '../../model/reference';
import type { Resolution } from '../../model/resolution';
import { found, skipped } from '../../model/resolution';
import {
  digitsLike,
  digitsOf,
  type IdToken,
  idsAt,
  idsOf,
  listAfterLink,
  numberOf,
  shifted,
} from '../../syntax/id-tokens';
import { liesIn } from '../../syntax/scan';
import { summaryOf } from '../facts/summary';
import { titleId, titleOf } from '../facts/title';
import { links } from '../paths/links';
import { afterFormalId, readsAsId } from './claims';
import { sectionsNumbered } from './doubts';
import { type Family, familyCalled, nearestDefinitions, nearestHolder } from './families';
import { familyMeant, familyOf } from './family-meant';
import { idsInFrontMatter } from './front-matter-ids';
import { glossesNumber, isGlossed } from './glosses';
import { idsInLabels, isInUrlLabel, labelIds } from './label-ids';
import { mentionOpening } from './mention-opening';

/** `word` is '' for a bare number in front matter, which is of the document's own family. */
export interface Mention extends Reference, IdToken {
  place: 'prose' | 'heading' | 'front matter';
  /** The code span that it fills. */
  code: Span | undefined;
}

/** Only markup stands before it. */
export const opens = (text: string, span: Span, token: Span): boolean =>
  !/[\p{L}\p{N}]/u.test(text.slice(span.start, token.start));

const endsInDigit = (text: string, { end }: Span): boolean =>
  isDigit(text.charCodeAt(text[end - 1] === ' ' ? end - 2 : end - 1));

/** "ADR 7: Caching" has a title of its own, and "ADR 7" alone may head remarks on that document. */
const namesSection = (text: string, id: Span, heading: Span): boolean =>
  id.end < heading.end && afterFormalId.test(text.slice(id.end, heading.end));

/** Past 700, an RFC is the IETF's, unless the workspace's own numbers reach into that range. */
const isIetfs = (family: Family, number: number): boolean =>
  family.name === 'RFC' && number >= 700 && (family.highest < 700 || number > 2 * family.highest);

function isGivenByTitle(mention: Mention, family: Family, from: Document, reader: Reader): boolean {
  const id = from.details.get(titleId);
  if (id?.number !== mention.number || familyCalled(id.word, reader) !== family) return false;
  // "ADR 5: Caching" names the document; "ADR 5 in review" speaks of another.
  return family.byFile.has(from.path) || /^[*_\]]*[ \t]*(?:[:.–—\r\n"'-]|$)/.test(from.text.substr(id.end, 8));
}

/** Kept for each folder, or every mention of an ID that a thousand documents have would weigh them all again. */
const resolveAmongSeveral = derived((name: string, number: number, folder: string, reader: Reader): Resolution => {
  const family = familyCalled(name, reader);
  const candidates = (family ? nearestDefinitions(family, number, folder) : []).map(({ file }) => ({ file, key: '' }));
  const [first, second] = candidates;
  if (first && !second) return found(first.file);
  return number === 0 || !first ? skipped : { status: 'tied', candidates };
});

/** `ADR 0005` in prose: a document, named by its ID. */
export const mentions: Kind<Mention> = {
  name: 'mention',
  plain: false,
  openings: [mentionOpening],

  extract(source, document) {
    const { text, outline, html, frontMatter } = source;
    const add = ({ start, end, word, digits, number }: IdToken, place: Mention['place'], code?: Span): void => {
      addReference<Mention>(document, { kind: mentions, start, end, word, digits, number, place, code });
      if (isGlossed({ start, end }, text)) document.facts.set(glossesNumber(number).key, true);
    };
    const placeOf = (token: Span): Mention['place'] => (spanAt(outline.headings, token.start) ? 'heading' : 'prose');

    // A wikilink's name or an undefined label, which earlier kinds have taken, is no mention. A kind that a check may
    // leave unread takes nothing, so that the mentions are the same either way.
    const taken = [...document.references.filter(({ kind }) => kind !== links && !kind.canResolveIn), ...html.labels];
    taken.sort(byStart);
    for (const token of source.ids) {
      if (token.word.length > 1 && !liesIn(taken, token)) add(token, placeOf(token));
    }
    for (const code of outline.codeSpans) {
      if (code.inLabel || code.end - code.start > 60 || !endsInDigit(text, code.content)) continue;
      const content = trimmed(text, code.content);
      const [token] = idsOf(textOf(text, content));
      const fills = token?.start === 0 && token.end === content.end - content.start;
      if (fills && !liesIn(html.labels, code)) add(shifted(token, content.start), placeOf(code), code);
    }
    for (const token of idsInFrontMatter(source)) add(token, 'front matter');

    const inLabels = idsInLabels(source);
    document.details.set(labelIds, inLabels);
    for (const id of inLabels) {
      if (id.linkEnd === undefined || id.leadsToUrl) continue;
      for (const token of listAfterLink(text, outline.prose, id, id.linkEnd)) add(token, placeOf(token));
    }
    for (const id of source.ids) {
      const heading = spanAt(outline.headings, id.start);
      if (
        heading &&
        heading.depth > 1 &&
        opens(text, heading.content, id) &&
        readsAsId(id) &&
        namesSection(text, id, heading.content)
      )
        document.facts.append(sectionsNumbered(id.number).key, id.word);
    }
    const title = titleOf(document, frontMatter, /^\W*[A-Za-z-]+\W{0,2}\d/);
    const [leading] = title ? idsAt(text, title) : [];
    if (title && leading && opens(text, title, leading)) document.details.set(titleId, leading);
  },

  resolve(mention, from, reader) {
    const family = familyMeant(mention, from, reader);
    if (!family) return skipped;
    const { number } = mention;
    if (family.byFile.get(from.path)?.number === number) return found(from.path);
    if (isGivenByTitle(mention, family, from, reader)) return skipped;
    const [only, second] = family.byNumber.get(number) ?? [];
    if (second)
      return resolveAmongSeveral(family.name, number, nearestHolder(family, number, folderOf(from.path)), reader);
    if (only) return found(only.file);
    // 0 often means "not numbered yet".
    const isElsewhere = number === 0 || isIetfs(family, number) || isInUrlLabel(family, number, from, reader);
    return isElsewhere ? skipped : { status: 'missing', path: null };
  },

  spell(mention, to, from, reader) {
    const family = familyOf(mention, from, reader);
    // A move changes no ID, and what `to` names is not in the index yet.
    const digits = to.digits ?? (to.moved ? undefined : family?.byFile.get(to.file)?.digits);
    if (digits === undefined || numberOf(digits) === mention.number) return [];
    return [replace(digitsOf(mention), digitsLike(mention.digits, digits))];
  },

  spellNew({ file }, _from, reader) {
    const document = reader.document(file);
    return document && summaryOf(document, reader).id;
  },

  faultOf: () => ({ rule: 'dangling-mention' }),

  documentIdOf: (mention) => mention,
};
