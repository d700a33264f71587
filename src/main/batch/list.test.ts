import { describe, expect, it } from 'vitest';
import { passThroughConditionsSchema, settingsSchema } from '../../core/gate/settings.ts';
import { isColumn, optionsOf } from './columns.ts';
import { readList } from './list.ts';
import { withSettings } from './setting-columns.ts';

const rowsOf = (text) => readList(text, 'list', isColumn);
const read = (text) => rowsOf(text).map(optionsOf);

describe('a batch list', () => {
  it.each([
    ['commas', 'name,seed,plane,tick-rate\nA,"-5,64,1234",yes,2'],
    ['semicolons and a hint', 'sep=;\r\nName;Seed;Plane;Tick rate\r\nA;-5,64,1234;WAHR;2,00\r\n;;;\r\n'],
    ['tabs under a title', 'Our gates, 2025\n\n\tNAME\tSEED\tPLANE\tTICK_RATE\n\tA\t-5 64 1234\tx\t2.0'],
    ['spaces after commas', 'name, seed, plane, tickRate\n A , "(−5, 64, 1234)", TRUE, 2'],
    ['a column for each axis', 'z,y,x,name,plane,tick rate\n"1,234",64.0,(5),A,1,2'],
    ['JSON', '[{"name": "A", "seed": [-5, 64, 1234], "plane": true, "tickRate": 2, "type": null}]'],
    [
      'JSON under a key',
      '{"gates": [{"name": "A", "seed": {"x": -5, "y": 64, "z": 1234}, "plane": "yes", "tick-rate": "2"}]}',
    ],
  ])('reads %s', (_, text) => {
    expect(read(text)).toEqual([{ name: 'A', seed: [[-5, 64, 1234]], plane: true, tickRate: 2 }]);
  });

  it('takes several seeds and materials in a cell or in columns', () => {
    expect(read('seed,seed 2,only\n1 2 3; 4 5 6,7 8 9,oak_log; Iron_Bars')).toEqual([
      {
        seed: [
          [1, 2, 3],
          [4, 5, 6],
          [7, 8, 9],
        ],
        only: ['minecraft:oak_log', 'minecraft:iron_bars'],
      },
    ]);
  });

  it('numbers rows as a spreadsheet does', () => {
    const rows = rowsOf('Title\nname,seed\n"two\nlines",1 2 3\n\nname,seed\nB,1 2 3');
    expect(rows.map(({ label }) => label)).toEqual(['row 3', 'row 6']);
  });

  it.each([
    ['', 'lists no gates'],
    ['a,b\n1,2', 'no header row'],
    ['name,seed\nA,1,2,3', 'more cells than the header'],
    ['name,seed\n"A,1 2 3', 'quotation mark'],
    ['name,seed\nA,1 2 3 4', 'seed "1 2 3 4" is not valid'],
    ['x,y,z\n1,,3', 'seed "1 ? 3" is not valid'],
    ['x;y;z\n1.000;2;3', 'thousands or decimals'],
    ['name,plane\nA,maybe', 'Write yes or no'],
    ['ticks,duration\n1,2', 'Two columns'],
    ['[{"seed": [1, 2, 3]},', 'not valid JSON'],
    ['[{}, 4]', 'must be an object'],
    ['PK\x03\x04', 'Save it as CSV'],
  ])('refuses %j', (text, message) => {
    expect(() => read(text)).toThrow(message);
  });
});

describe("a list's settings", () => {
  const settingsOf = (text) => withSettings(settingsSchema.parse({}), read(text)[0].settings);

  it('has a column for every setting and condition', () => {
    const names = Object.keys({ ...settingsSchema.shape, ...passThroughConditionsSchema.shape });
    expect(names.filter((name) => !isColumn(name))).toEqual([]);
  });

  it.each([
    'Health;Invincible;Continuous damage multiplier;Health display mode;Clan;Permissions\n1.250;no;1,5;damaged only;3;a.b, c',
    'healthMax,isInvincible,continuousDamageMultiplier,healthDisplayMode,Conditions,clan\n"1,250",0,1.5,DAMAGED_ONLY,"{""requiredPermissions"":[""a.b"",""c""],""requiredClanId"":9}",3',
    '[{"hp": 1250, "clan": 3, "permissions": ["a.b", "c"], "settings": {"isInvincible": false, "continuousDamageMultiplier": 1.5, "healthDisplayMode": "DAMAGED_ONLY"}}]',
  ])('reads %j', (text) => {
    expect(settingsOf(text)).toEqual(
      settingsSchema.parse({
        healthMax: 1250,
        isInvincible: false,
        continuousDamageMultiplier: 1.5,
        healthDisplayMode: 'DAMAGED_ONLY',
        passThroughConditions: { requiredClanId: 3, requiredPermissions: ['a.b', 'c'] },
      }),
    );
  });

  it('keeps all of a guard spawn, and takes "none" for no material', () => {
    const guard = { x: 1.5, y: 64, z: 2, yaw: 90, pitch: 0 };
    expect(
      settingsOf(JSON.stringify([{ guardSpawnLocations: [guard], fallbackMaterial: 'None' }])),
    ).toMatchObject({
      guardSpawnLocations: [guard],
      fallbackMaterial: null,
    });
  });

  it.each([
    ['name,Health\nA,lots', 'Health "lots" is not valid. Write a number.'],
    ['name,Health\nA,-5', /Health "-5" is not valid.*>0/],
    ['name;Health\nA;1.250', /Health is "1.250".*thousands or decimals/],
    ['Health,HP\n1,2', 'same setting: Health and HP'],
    ['name,Ethics\nA,9', /Ethics "9" is not valid.*<=5/],
    ['[{"conditions": {"minXp": 3}}]', /conditions .* is not valid.*minXp/],
  ])('refuses %j', (text, message) => {
    expect(() => read(text)).toThrow(message);
  });
});
