import { create } from 'zustand';
import type { BlockSource } from '../../../core/blocks/block-source.ts';
import type { Vec3 } from '../../../core/blocks/position.ts';
import type { Course } from '../../../core/course/course.ts';
import { watched } from '../../state/app-state.ts';
import { standsIn, useEditedWorld, useWorld } from '../../state/world.ts';

/** The course as it was last opened or saved, and the file that Save writes. */
export const useCourseFile = watched(
  create<{ readonly saved: Course | null; readonly path: string | null }>(() => ({
    saved: null,
    path: null,
  })),
);

/** The start, until the finish is picked too, and the gate whose place the panel shows. */
export const usePicked = watched(
  create<{ readonly start: Vec3 | null; readonly gate: number }>(() => ({ start: null, gate: 0 })),
);

/** The open world, if the course stands in it. */
export function useCourseTerrain(course: Course): BlockSource | null {
  const source = useEditedWorld();
  return useWorld(({ world }) => standsIn(course, world)) ? source : null;
}
