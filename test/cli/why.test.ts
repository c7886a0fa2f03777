import { expect, test } from 'vitest';
import { reports, whereto } from './whereto.ts';

test('--why gives the claim, the owner, the excuse and the severity', async () => {
  const { stdout } = await whereto(['--why', 'https://kx7.top/', '--text', 'Sign in to PayPal']);
  expect(stdout).toContain(`
  Claim     paypal.com (brand-claim, text)
  Owner     kx7.top is not known as theirs.
  Excuse    none
  Severity  caution (name, foreign, pointing)
`);
});

test('it names the excuse of a claim that is not reported, and says so if there is no claim', async () => {
  const { stdout } = await whereto(['--why', 'https://example.org/', '--text', 'Sign in with Google']);
  expect(stdout).toMatch(/Excuse {4}sign-in-method: "Sign in with Google" names.*\n {2}Severity {2}none/);
  expect((await whereto(['--why', 'https://lindenhof.com/'])).stdout).toContain('makes no claim');
});

test('a host that was clear once is explained again', async () => {
  const lines = await reports(['--why', 'https://dh1.net/a', 'https://dh1.net/b']);
  expect(lines.map(({ why }) => why.find(({ reference }) => /^dhl\./.test(reference)).excuse.name)).toEqual([
    'short-name',
    'short-name',
  ]);
});

test('--asking judges an open page, and --text is then the link that led to it', async () => {
  const page = ['--why', 'https://lindenhof.com/a/', '--text', 'Open in DocuSign'];
  const [{ why }] = await reports([...page, '--asking', 'logo=Netflix', '--asking', 'secret=card']);
  expect(why).toMatchObject([
    { reference: 'netflix.com', place: 'logo', moment: 'typing', severity: 'caution' },
    { reference: 'docusign.com', place: 'earlier-link', severity: 'caution' },
  ]);
});

test.for(['colour=red', 'secret=pin', 'PayPal'])('--asking %s is refused', async (pair) => {
  const { status, stderr } = await whereto(['https://example.org/', '--asking', pair]);
  expect([status, stderr]).toEqual([2, expect.stringContaining('--asking needs')]);
});

test('it does not print a password that reads like a site', async () => {
  const { stdout } = await whereto(['--why', 'https://anna:correcthorse.com@example.net/']);
  expect(stdout).toContain('site-as-user');
  expect(stdout).not.toContain('correcthorse');
});
