export function fileName(path: string): string {
  return path.split(/[\\/]/).findLast(Boolean) ?? path;
}
