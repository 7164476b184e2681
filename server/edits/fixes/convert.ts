import { type Span, textOf } from '../../base/span';
import type { TextEdit } from '../../base/text-edit';
import { oneLine } from '../../base/words';
import type { Document } from '../../model/document';
import type { Reader } from '../../model/reader';
import type { Resolved } from '../../model/reference';
import { meanings } from '../../model/resolution';
import { isInMarkup } from '../../references/ids/markup';
import type { Mention } from '../../references/ids/mentions';
import { links } from '../../references/paths/links';
import { explicitPathTo } from '../../references/paths/path-kind';
import { isEscaped } from '../../syntax/scan';
import { inFile } from '../change';
import { isSafeToConvert } from '../safety/conversion';
import type { Fix } from './fix';

/** `**ADR 8**を` is bold, but `**[ADR 8](…)**を` is not. There the link goes around the emphasis. */
function wrappedSpan(text: string, { start, end }: Span): Span {
  const marks = /\*{1,3}$/.exec(text.slice(Math.max(0, start - 3), start))?.[0] ?? '';
  const isEmphasised = marks !== '' && text.startsWith(marks, end);
  const neighbours = text.charAt(start - marks.length - 1) + text.charAt(end + marks.length);
  return isEmphasised && /[\p{L}\p{N}]/u.test(neighbours)
    ? { start: start - marks.length, end: end + marks.length }
    : { start, end };
}

function linkAround(mention: Mention, destination: string, { text }: Document): TextEdit {
  let { start, end } = wrappedSpan(text, mention.code ?? mention);
  const label = text.slice(start, end);
  // In `[ADR 5]` the author has written the brackets already.
  const isBracketed = text[start - 1] === '[' && text[end] === ']' && !/[[\]]/.test(text.charAt(start - 2));
  if (isBracketed && !isEscaped(text, start - 1) && !/[[(:]/.test(text.charAt(end + 1)))
    [start, end] = [start - 1, end + 1];
  const link = `[${label}](${destination})`;
  if (text[start - 1] === '!' && !isEscaped(text, start - 1)) return { start: start - 1, end, text: `\\!${link}` };
  return { start, end, text: isEscaped(text, start) ? `\\${link}` : link };
}

/** "Convert to link": one fix for each document that the mention may mean. */
export function conversionsOf({ reference, resolution }: Resolved<Mention>, from: Document, reader: Reader): Fix[] {
  const files = meanings(resolution).map(({ file }) => file);
  if (!from.format.dialect || reference.place === 'front matter' || files.includes(from.path)) return [];
  if (isInMarkup(reference, from)) return [];
  return files.flatMap((file) => {
    const destination = links.spellNew({ file }, from, reader);
    if (destination === undefined) return [];
    const edit = linkAround(reference, destination, from);
    return {
      title: `Convert to link: ${oneLine(textOf(from.text, reference))} → ${explicitPathTo({ file }, from)}`,
      isConversion: true,
      safe: files.length === 1 && isSafeToConvert(reference, { ...edit, file, destination }, from, reader),
      plan: () => ({ edits: inFile(from.path, [edit]) }),
    };
  });
}
