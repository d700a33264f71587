import { create } from 'zustand';
import type { BlockSource } from '../../../core/blocks/block-source.ts';
import type { Vec3 } from '../../../core/blocks/position.ts';
import type { Course } from '../../../core/course/course.ts';
import { standsIn, useEditedWorld, useWorld } from '../../state/world.ts';

export interface Picked {
  readonly start: Vec3 | null;
  readonly gate: number;
}

/** The start, until the finish is picked too, and the gate whose place the panel shows. */
export const usePicked = create<Picked>(() => ({ start: null, gate: 0 }));

/** The open world, if the course stands in it. */
export function useCourseTerrain(course: Course): BlockSource | null {
  const source = useEditedWorld();
  return useWorld(({ world }) => standsIn(course, world)) ? source : null;
}
