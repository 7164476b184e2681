// The words that a reader sees of a link. Where they repeat its path or number, they change with it.

import { groupBy } from '../base/collections';
import { endsWithPath, join, segmentsOf } from '../base/paths';
import { type Span, textOf } from '../base/span';
import { replace, type TextEdit } from '../base/text-edit';
import { derivedPerDocument } from '../model/derived';
import type { Document } from '../model/document';
import type { Reader } from '../model/reader';
import { type PathReference, type Reference, referencesOfKind } from '../model/reference';
import { keyOfLabel } from '../references/paths/label-key';
import { labels } from '../references/paths/labels';
import { links } from '../references/paths/links';
import { isOwnUrl } from '../references/paths/own-urls';
import { isExplicitlyRelative, parseDestination } from '../syntax/destination';
import { matchAt } from '../syntax/scan';

const usesByKey = derivedPerDocument((document) => groupBy(referencesOfKind(document, labels), ({ key }) => key));

/** From the end of an `href` to the end of the element's text. */
const restOfAnchorElement = /(["']?[^<>]{0,300}>)([^<>]{1,300})<\/a>/y;

const definedNames = derivedPerDocument(
  ({ definitions }) => new Map(definitions.map(({ destination, name }) => [destination?.start, name])),
);

/** It leads by a path or by the repository's own URL, and its words stand apart from that destination. */
export const hasOwnWords = (reference: Reference): reference is PathReference =>
  reference.kind === links || isOwnUrl(reference);

/** All that stands in the parentheses, of which a URL's path is only the end. */
export const destinationOf = (link: Reference): Span => link.shown ?? link;

/** An inline link has its own words. A definition has those of each of its uses. */
export function wordsOf(link: PathReference, from: Document, reader: Reader): Span[] {
  const { text } = from;
  const { start, end } = destinationOf(link);
  const { reach = start } = link;
  const defines = definedNames(from, reader).get(start);
  if (defines) {
    const uses = usesByKey(from, reader).get(keyOfLabel(textOf(text, defines))) ?? [];
    return uses.map((use) => (use.isText ? use : { start: (use.reach ?? 0) + 1, end: use.start - 2 }));
  }
  if (reach < start) return [{ start: text.indexOf('[', reach) + 1, end: text.lastIndexOf('](', start) }];
  const [, tag, words] = matchAt(text, end, restOfAnchorElement) ?? [];
  return tag && words ? [{ start: end + tag.length, end: end + tag.length + words.length }] : [];
}

/** A link's path, as it is written and from the root, on one side of a move. */
interface Spelling {
  written: string;
  file: string;
}

const withoutDot = (path: string): string => path.replace(/^\.\//, '');

/** What `label` should say after the move. Undefined when it does not spell the path. */
function pathAfter(label: string, before: Spelling, after: Spelling): string | undefined {
  const repeatsLink = withoutDot(label) === withoutDot(before.written);
  // `CONTRIBUTING.md` stays true wherever the document that links to it goes.
  const endsPath = !isExplicitlyRelative(label) && endsWithPath(before.file, join('', label));
  if (endsPath && before.file === after.file) return undefined;
  // Without its dots, a path that leads beside the document would be taken for a name at the next move.
  const keepsDot = isExplicitlyRelative(label) && !/^(?:\.\.?)?\//.test(after.written);
  if (repeatsLink && keepsDot) return `./${after.written}`;
  if (repeatsLink) return isExplicitlyRelative(label) ? after.written : withoutDot(after.written);
  if (!endsPath) return undefined;
  const names = segmentsOf(join('', label));
  const isWhole = label.includes('/') && names.join('/') === before.file;
  const path = isWhole ? after.file : segmentsOf(after.file).slice(-names.length).join('/');
  return (label.startsWith('/') ? '/' : '') + path + (label.endsWith('/') ? '/' : '');
}

/** `plans/lift.md`, `plans/` or `lift.md#top`, in any emphasis or code span. A plain word such as `docs` is no path. */
const pathLabel = /^([*`]{0,4})([^*`#\r\n]*(?:\/|\.\w)[^*`#\r\n]*?)(?:#[^\s*`]*|:L?\d[\dL-]{0,20})?[*`]{0,4}$/;

const maxLabelLength = 300;

/** What `edits` to a link call for in words that spell its path, as in `[plans/lift.md](../plans/lift.md)`. */
export function pathLabelEdits(
  reference: Reference,
  edits: readonly TextEdit[],
  files: { before: string; after: string },
  from: Document,
  reader: Reader,
): TextEdit[] {
  if (!hasOwnWords(reference)) return [];
  const { text } = from;
  const respelled = edits.find(({ start }) => start === reference.start);
  const before = { written: reference.path, file: files.before };
  const after = { written: respelled ? parseDestination(respelled.text).path : reference.path, file: files.after };
  const urlHead = text.slice(destinationOf(reference).start, reference.start);
  return wordsOf(reference, from, reader).flatMap((span) => {
    const [, marks = '', whole] = (span.end - span.start <= maxLabelLength && pathLabel.exec(textOf(text, span))) || [];
    if (!whole) return [];
    const written = whole.startsWith(urlHead) ? whole.slice(urlHead.length) : whole;
    const isCode = marks.includes('`');
    const label = isCode ? written : written.replace(/\\(?=\W|_)/g, '');
    // Such a code span is a reference in its own right.
    const path = isCode && isExplicitlyRelative(label) ? undefined : pathAfter(label.normalize('NFC'), before, after);
    if (path === undefined || path === label || (isCode && /[`|]/.test(path))) return [];
    const special = written.includes('\\_') ? /[\\`*_[\]<|]/g : /[\\`*[\]<|]|\b_|_\b/g;
    const start = span.start + marks.length + whole.length - written.length;
    return replace({ start, end: start + written.length }, isCode ? path : path.replace(special, '\\$&'));
  });
}
