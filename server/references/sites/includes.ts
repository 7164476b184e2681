import { ancestorsFrom, folderOf, hasMarkdownExtension, join, nameOf, relativeTo } from '../../base/paths';
import { spanAt } from '../../base/span';
import { derivedFact } from '../../model/derived';
import type { Document } from '../../model/document';
import type { Fact } from '../../model/fact';
import type { Kind } from '../../model/kind';
import { exists, type Reader } from '../../model/reader';
import { addReference, type PathReference, referencesOfKind } from '../../model/reference';
import { movedPath, reached, skipped } from '../../model/resolution';
import { isPlaceholder, isUrl, pathLike } from '../../syntax/destination';
import { resolveFile } from '../paths/files';
import { explicitPathTo, pathFault } from '../paths/path-kind';
import { type IncludeSyntax, includeSyntaxes } from './include-syntaxes';
import { rawLiquidIn } from './liquid';
import { namedSiteOf, namedSites } from './named';

export interface Include extends PathReference {
  syntax: IncludeSyntax;
}

/** Nearly all documents have nothing like an include, and are spared the search for each syntax. */
const mayInclude = (text: string): boolean => /\{[{%!]|8<-|<<<|include[:}]|\.mdx?["']/.test(text);

/** The patterns look for the start of a line, which a byte-order mark would hide. */
const asLines = (text: string): string => text.replace(/^\ufeff/, '\n');

const includesFileNamed = (name: string): Fact<true> => ({
  key: `includes ${name}`,
  foundIn: (_path, text) =>
    text.includes(name) &&
    mayInclude(text) &&
    includeSyntaxes.some(({ hint, pattern }) => text.includes(hint) && asLines(text).search(pattern) >= 0),
});

/** Only a generator, or MDX, reads one. */
const mayHaveIncludes = derivedFact(
  (reader: Reader): boolean =>
    namedSites(reader).size > 0 || reader.documentFiles().some((file) => reader.formatOf(file)?.dialect === 'mdx'),
);

/** The folders that the path may start at. None where the site does not read this syntax. */
function basesOf({ syntax, path }: Include, from: Document, reader: Reader): string[] {
  const site = namedSiteOf(from.path, reader);
  const isRead = syntax.generators?.some((name) => name === site?.generator.name) ?? from.format.dialect === 'mdx';
  if (!isRead && (syntax.generators || !site)) return [];
  if (path.startsWith('/') && syntax.startsAt[0] === 'own' && !syntax.followsPage) return site ? [site.content] : [];
  // Jekyll makes no page of a file without front matter, so some page above it includes it.
  if (syntax.followsPage && !from.frontMatter) return ancestorsFrom(folderOf(from.path));
  return syntax.startsAt.map((start) => {
    if (start === 'own') return folderOf(from.path);
    return start === 'content' ? (site?.content ?? '') : join(site?.folder ?? '', start.slice('site'.length));
  });
}

function baseOf(include: Include, from: Document, reader: Reader): string | undefined {
  const bases = basesOf(include, from, reader);
  return bases.find((base) => exists(reader.locate(join(base, include.path)))) ?? bases[0];
}

/** A tag or directive that puts another file's text into a page. */
export const includes: Kind<Include> = {
  name: 'include',
  plain: false,
  paths: {
    baseOf: (include, from, reader) => baseOf(include, from, reader) ?? '',
    hasDepth: true,
    unwritableAt: ({ start }, { text }) =>
      /["'](?:@\w*\/)?$/.test(text.slice(Math.max(0, start - 9), start)) ? /["'{}%]/ : /["'{}%\s:]/,
  },
  openings: [],

  canResolveIn: mayHaveIncludes,

  extract({ text, outline }, document) {
    if (!mayInclude(text)) return;
    const raw = rawLiquidIn(text);
    for (const syntax of includeSyntaxes.filter(({ hint }) => text.includes(hint))) {
      for (const { index, 1: path = '', indices } of asLines(text).matchAll(syntax.pattern)) {
        const [start, end] = indices?.[1] ?? [0, 0];
        const fence = spanAt(outline.fences, index);
        const isShown = spanAt(raw, index) ?? spanAt(outline.codeSpans, index) ?? (!syntax.inFences && fence);
        if (isShown || isUrl(path) || isPlaceholder(path)) continue;
        addReference<Include>(document, {
          kind: includes,
          syntax,
          start,
          end,
          path,
          fragment: undefined,
          pathLength: path.length,
        });
        if (hasMarkdownExtension(path)) document.facts.set(includesFileNamed(nameOf(path)).key, true);
      }
    }
  },

  resolve(include, from, reader) {
    const base = baseOf(include, from, reader);
    if (base === undefined) return skipped;
    const resolution = resolveFile(join(base, include.path), from, reader);
    const { isOptional, requiredBy } = include.syntax;
    if (resolution.status === 'found' || !isOptional) return resolution;
    return requiredBy?.test(reader.text(namedSiteOf(from.path, reader)?.marker ?? '') ?? '') ? resolution : skipped;
  },

  spell(include, to, from, reader) {
    const before = baseOf(include, from, reader) ?? '';
    const isOwn =
      include.syntax.startsAt[0] === 'own' && before === folderOf(from.path) && !include.path.startsWith('/');
    const base = isOwn ? folderOf(movedPath(to, from.path)) : movedPath(to, before);
    if (join(base, include.path) === to.file) return [];
    const text = include.path.startsWith('/') ? `/${relativeTo(base, to.file)}` : pathLike(include.path, base, to.file);
    return [{ start: include.start, end: include.end, text }];
  },

  spellNew: (to, from) => explicitPathTo(to, from),

  faultOf: (broken) => pathFault(broken, 'dangling-link'),
};

/** Whether the page includes a snippet that speclink cannot find, so that none of its fragments can be judged. */
export const hasUnseenSnippet = derivedFact((file: string, reader: Reader): boolean => {
  const document = reader.document(file);
  const isUnseen = (include: Include, from: Document): boolean =>
    include.syntax.requiredBy !== undefined &&
    !spanAt(from.fences, include.start) &&
    baseOf(include, from, reader) !== undefined &&
    includes.resolve(include, from, reader).status === 'skipped';
  return document !== undefined && referencesOfKind(document, includes).some((include) => isUnseen(include, document));
});

/** The markdown files that `file` itself includes. */
const includedIn = derivedFact((file: string, reader: Reader): string[] => {
  const document = reader.document(file);
  return (document ? referencesOfKind(document, includes) : [])
    .flatMap((include) => reached(includes.resolve(include, document as Document, reader))?.file ?? [])
    .filter(hasMarkdownExtension);
});

const directHostsOf = (file: string, reader: Reader): string[] =>
  (mayHaveIncludes(reader) ? reader.factsUnder(includesFileNamed(nameOf(file))) : [])
    .map((host) => host.file)
    .filter((host) => includedIn(host, reader).includes(file));

/** All that `step` leads to from `file`, at any depth. Files that include each other end the search. */
function closureOf(file: string, step: (file: string, reader: Reader) => string[], reader: Reader): string[] {
  const seen = new Set([file]);
  for (const each of seen) for (const next of step(each, reader)) seen.add(next);
  return [...seen].slice(1);
}

/** The markdown files whose text is part of `file`'s page. */
export const partsOf = (file: string, reader: Reader): string[] => closureOf(file, includedIn, reader);

/** The files of whose pages `file` is a part. */
export const hostsOf = (file: string, reader: Reader): string[] => closureOf(file, directHostsOf, reader);

/** The other files that end up on a page with `file`, and so share its labels and anchors. */
export function pageMatesOf(file: string, reader: Reader): string[] {
  const mates = [file, ...hostsOf(file, reader)].flatMap((host) => [host, ...partsOf(host, reader)]);
  return [...new Set(mates)].filter((mate) => mate !== file);
}
