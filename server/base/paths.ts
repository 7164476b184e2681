// A path is relative to the root, with `/` and no `.` segments. The root is ''. One that leaves it starts with `..`.

export const folderOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf('/')));

export const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

export const withoutExtension = (path: string): string => path.replace(/(?<=[^/])\.[^./]+$/, '');

export const childOf = (folder: string, name: string): string => (folder ? `${folder}/${name}` : name);

export const segmentsOf = (path: string): string[] => (path ? path.split('/') : []);

/** A `.` or `..` segment, or an empty one. */
const needsResolving = /(?:^|\/)\.{0,2}\/|(?:^|\/)\.\.?$|\/$/;

/** Where `relative` leads from `folder`, by its text alone. */
export function join(folder: string, relative: string): string {
  if (!needsResolving.test(folder) && !needsResolving.test(relative))
    return relative ? childOf(folder, relative) : folder;
  const names: string[] = [];
  for (const name of `${folder}/${relative}`.split('/')) {
    if (name === '..' && names.length > 0 && names.at(-1) !== '..') names.pop();
    else if (name !== '' && name !== '.') names.push(name);
  }
  return names.join('/');
}

export function sharedDepth(a: string, b: string): number {
  const [first, second] = [segmentsOf(a), segmentsOf(b)];
  let depth = 0;
  while (depth < first.length && first[depth] === second[depth]) depth++;
  return depth;
}

/** The shortest way from `folder` to `path`; '' when they are the same. */
export function relativeTo(folder: string, path: string): string {
  const depth = sharedDepth(folder, path);
  const up = segmentsOf(folder).slice(depth).fill('..');
  return [...up, ...segmentsOf(path).slice(depth)].join('/');
}

export const leavesRoot = (path: string): boolean => path === '..' || path.startsWith('../');

/** True for the folder itself too. */
export const isWithin = (folder: string, path: string): boolean =>
  folder
    ? path.startsWith(folder) && (path.length === folder.length || path[folder.length] === '/')
    : !leavesRoot(path);

/** `folder`, its parent, and so on up to the root. */
export function ancestorsFrom(folder: string): string[] {
  return folder ? [folder, ...ancestorsFrom(folderOf(folder))] : [''];
}

/** For a path as someone wrote it. What speclink does with a file is for its `Format` to say. */
export const hasMarkdownExtension = (path: string): boolean => /\.(md|markdown|mdx)$/i.test(path);

/** Names that differ only in letter case or Unicode form fold to the same string. */
export const fold = (name: string): string => name.normalize('NFC').toLowerCase();

export const stemOf = (path: string): string => withoutExtension(nameOf(path));

/** `a/b/c`, `b/c` and `c`. */
export const endsOf = (path: string): string[] => segmentsOf(path).map((_, first, all) => all.slice(first).join('/'));

/** `a/b/c` ends with `b/c`, and `ab/c` does not. */
export const endsWithPath = (path: string, end: string): boolean => `/${path}`.endsWith(`/${end}`);
