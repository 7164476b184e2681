/** A copy of another project's file, which its next update will replace. */
export const isVendored = (path: string): boolean => /(?:^|\/)(?:vendor|third[-_]?party)\//.test(path);
