import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { isColumn, optionsOf } from '../../main/batch/columns.ts';
import { readList } from '../../main/batch/list.ts';
import { parseTrack } from '../course/track.ts';
import { numberIn } from '../../main/storage/numbers.ts';

const list = (text) => readList(text, 'list', isColumn).map(optionsOf);

describe.each([
  ['a batch list', (x, other) => list(`x;y;z;max radius\n${x};2;3;\n1;2;3;${other}`)[0].seed[0][0]],
  ['a track', (x, other) => parseTrack(`time;x;z\n0;${x};0\n1;0;${other}`, 'run.csv')[0].x],
])('%s', (_, read) => {
  it.each([
    ['1.200E+01', '1', 12],
    ['1,200E+01', '1', 12],
    ['1 200', '1', 1200],
    ['1.200.000', '1', 1_200_000],
    ['(5)', '1', -5],
    ['–5', '1', -5],
    ['-8.700', '2,5', -8700],
    ['-8,700', '2.5', -8700],
    ['8.000', '0.125', 8],
  ])('reads %s beside %s as %d', (x, other, value) => expect(read(x, other)).toBe(value));

  it.each(['-8.700', '8,700', '1.000'])('refuses %s by column and value', (x) => {
    expect(() => read(x, '1')).toThrow(
      new RegExp(`x is "${x}", where the \\w+ may mark thousands or decimals`),
    );
  });
});

it('holds each part of a position, and each setting, to the rule', () => {
  expect(list('name,ticks\nA,1.200E+01')[0].ticks).toBe(12);
  expect(() => list('name,ticks\nA,1.200')).toThrow(/^ticks is "1.200".* Write 1200 or 1.2000/);
  expect(() => list('name,seed\nA,1.000 64 3')).toThrow('seed is "1.000"');
  expect(list('[{"maxRadius": 12.125}]')).toEqual([{ maxRadius: 12.125 }]);
});

it('lets a file that uses both marks decide nothing', () => {
  expect(() => parseTrack('time;x;z\n0;1.5;2,5\n1;1.234;0', 'run.csv')).toThrow('row 3: x is "1.234"');
});

it('never misreads what a locale writes', () => {
  const locales = fc.constantFrom(['en-US', '.'], ['de-DE', ','], ['fr-FR', ','], ['de-CH', '.']);
  const notations = fc.constantFrom('standard', 'scientific');
  fc.assert(
    fc.property(
      fc.integer({ min: -1e7, max: 1e7 }),
      locales,
      notations,
      (eighths, [locale, mark], notation) => {
        const text = (eighths / 8).toLocaleString(locale, { notation, maximumSignificantDigits: 15 });
        expect(numberIn(text, 'x', mark)).toBe(eighths / 8);
        let unaided;
        try {
          unaided = numberIn(text, 'x', undefined);
        } catch {
          expect(text).toMatch(/^-?\d{1,3}[.,]\d{3}$/);
          return;
        }
        expect(unaided).toBe(eighths / 8);
      },
    ),
    { seed: 14 },
  );
});
