import { expect, test } from 'vitest';
import { textOf } from '../../server/base/span';
import { numberFrom, planRenumbering } from '../../server/edits/renumber';
import { identitiesOf } from '../../server/references/ids/families';
import { changed, type Files } from './changes';

function renumbered(files: Files, file: string, name: string): { after: Files; left: string[] } {
  let left = [];
  const after = changed(files, (index) => {
    const document = index.document(file);
    const [identity] = identitiesOf(document, index);
    const plan = planRenumbering(document, identity, numberFrom(name, identity, index), index);
    left = plan.tied.map((span) => textOf(files[span.file], span));
    return plan;
  });
  return { after, left };
}

const record = 'adr/0009-cache.md';

test.each([
  ['ADR 9, adr-009, `ADR-0009` and ADRs 1 and 9', 'ADR 12, adr-012, `ADR-0012` and ADRs 1 and 12'],
  ['[ADR 9: cache](adr/0009-cache.md#adr-9-cache)', '[ADR 12: cache](adr/0012-cache.md#adr-12-cache)'],
  ['[0009-cache.md](adr/0009-cache.md)', '[0012-cache.md](adr/0012-cache.md)'],
  ['[9. Cache](adr/0009-cache.md)', '[12. Cache](adr/0012-cache.md)'],
  ['[**9: Cache**][c]\n\n[c]: adr/0009-cache.md', '[**12: Cache**][c]\n\n[c]: adr/0012-cache.md'],
  ['[9.5 percent](adr/0009-cache.md)', '[9.5 percent](adr/0012-cache.md)'],
  ['[9 reasons](adr/0009-cache.md)', '[9 reasons](adr/0012-cache.md)'],
  ['<a href="adr/0009-cache.md">ADR 9</a>', '<a href="adr/0012-cache.md">ADR 12</a>'],
  ['[ADR-9] [x][ADR-9]\n\n[ADR-9]: adr/0009-cache.md', '[ADR-12] [x][ADR-12]\n\n[ADR-12]: adr/0012-cache.md'],
  [
    '[ADR-9][]\n\n[ADR-9]: adr/0009-cache.md\n[ADR-12]: /',
    '[ADR-12][ADR-9]\n\n[ADR-9]: adr/0012-cache.md\n[ADR-12]: /',
  ],
  ['## On ADR 9\n[up](#on-adr-9)', '## On ADR 12\n[up](#on-adr-12)'],
  ['[ADR 9](https://example.com) `see ADR 9` RFC 9', '[ADR 9](https://example.com) `see ADR 9` RFC 9'],
])('%j becomes %j', (before, after) => {
  const files = { [record]: '# ADR 9: Cache', 'adr/0001-a.md': '', 'a.md': before };
  expect(renumbered(files, record, '12').after['a.md']).toBe(after);
});

test.each(['ADR N', 'N. Cache'])("the label %j follows the repository's own URL too", (label) => {
  const repository = 'https://github.com/acme/shop';
  const text = (number, file) => `[${label.replace('N', number)}](${repository}/blob/main/${file})`;
  const files = {
    'speclink.json': JSON.stringify({ repository }),
    [record]: '# ADR 9: Cache',
    'a.md': text(9, record),
  };
  expect(renumbered(files, record, '12').after['a.md']).toBe(text(12, 'adr/0012-cache.md'));
});

test.each(['12', '0012', 'adr-12'])('%s renames the file, its title, its id and bare numbers', (name) => {
  const files = { [record]: '---\nid: adr-0009\n---\n# 9. Cache', 'adr/0001-a.md': '---\nsuperseded_by: 9\n---' };
  expect(renumbered(files, record, name).after).toEqual({
    'adr/0012-cache.md': '---\nid: adr-0012\n---\n# 12. Cache',
    'adr/0001-a.md': '---\nsuperseded_by: 12\n---',
  });
});

test("a document's folder moves with all that is in it", () => {
  const files = { 'keps/7-x/README.md': '# KEP-7', 'keps/7-x/a.png': '', 'a.md': '![a](keps/7-x/a.png)' };
  expect(renumbered(files, 'keps/7-x/README.md', '8').after).toEqual({
    'keps/8-x/README.md': '# KEP-8',
    'keps/8-x/a.png': '',
    'a.md': '![a](keps/8-x/a.png)',
  });
});

test('a translation is renumbered with its original', () => {
  const files = { [record]: '# 9. Cache', 'adr/0009-cache.de.md': '# 9. Puffer' };
  expect(renumbered(files, record, '12').after).toEqual({
    'adr/0012-cache.md': '# 12. Cache',
    'adr/0012-cache.de.md': '# 12. Puffer',
  });
});

test.each([
  ['a tied mention', { 'adr/0009-other.md': '' }, 'ADR 9', ['ADR 9']],
  ['the end of a range', {}, 'ADR 0001–0009, ADRs 9 to 11', ['0009', 'ADRs 9']],
])('%s is listed and left alone', (_, others, text, listed) => {
  const { after, left } = renumbered({ [record]: '', ...others, 'a.md': text }, record, '12');
  expect([after['a.md'], left]).toEqual([text, listed]);
});

test.each([
  ['1', 'ADR-0001 is taken by adr/0001-a.md'],
  ['RFC 3', 'is not a number or an ID such as ADR-12'],
  ['', 'is not a number'],
])('%j is refused', (name, reason) => {
  expect(() => renumbered({ [record]: '', 'adr/0001-a.md': '' }, record, name)).toThrow(reason);
});

test('only a field of its own gives the number', () => {
  const text = (number) =>
    `---\nissue:\n  number: 9\nadr: ${number}\nnumber: ${number}\n---\n# Cache\n\n~~~\nnumber: 9\n~~~\n`;
  expect(renumbered({ [record]: text(9), 'adr/0001-a.md': '' }, record, '12').after['adr/0012-cache.md']).toBe(
    text(12),
  );
});
