import { expect, test } from 'vitest';
import { project } from './project';

const long = `# Seats\n\n${'Each seat is held over a WebSocket until it is paid for.\n'.repeat(50)}`;

test.each([
  ['the WebDAV mount (ADR 1)', long, false],
  ['the ADR 1 GraphQL service', long, false],
  ['open WebSockets (ADR 1)', long, true],
  ['the WebDAV mount (ADR 1)', '# Seats\n', true],
])(
  '%j keeps its ID from being converted anywhere, if a long document never names that subject',
  (text, seats, isSafe) => {
    const top = project({
      'adr/0001-seats.md': seats,
      'adr/0002-holds.md': '# Holds\n',
      'a.md': text,
      'b.md': 'See ADR 1.',
    });
    const { findings } = top.json('check', 'b.md');
    expect(findings.map(({ fixes }) => fixes[0].safe)).toEqual([isSafe]);
  },
);
