import { expect, it } from 'vitest';
import { advance, REST_TICKS } from './transport.ts';

const playing = (tick, direction = 1) => ({ tick, direction, isPlaying: true });

it('stops exactly at the end that it runs toward', () => {
  expect(advance(playing(58), 1.5, 60, 'once')).toEqual(playing(59.5));
  expect(advance(playing(58), 5, 60, 'once')).toEqual({ tick: 60, direction: 1, isPlaying: false });
  expect(advance(playing(2, -1), 5, 60, 'once')).toEqual({ tick: 0, direction: -1, isPlaying: false });
});

it('rests at the end before it repeats', () => {
  expect(advance(playing(60), REST_TICKS - 1, 60, 'loop').tick).toBeGreaterThan(60);
  expect(advance(playing(60), REST_TICKS, 60, 'loop')).toEqual(playing(-REST_TICKS));
  expect(advance(playing(60), REST_TICKS, 60, 'ping-pong')).toEqual(playing(60, -1));
  expect(advance(playing(0, -1), REST_TICKS, 60, 'ping-pong')).toEqual(playing(0));
});
