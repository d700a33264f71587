import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { scratchFolder } from './scratch.ts';
import { writeFile } from './worlds.ts';

export const hasJava = spawnSync('javac', ['-version']).status === 0;

/** Locks a file as the game does, says whether it could, and holds on until its input ends. */
const SOURCE = `
import java.nio.channels.FileChannel;
import java.nio.file.*;

class Lock {
  public static void main(String[] args) throws Exception {
    FileChannel file = FileChannel.open(Paths.get(args[0]), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    System.out.print(file.tryLock() == null ? "refused" : "locked");
    System.out.flush();
    System.in.read();
  }
}`;

const argumentsFor = (path) => [writeFile(join(scratchFolder(), 'Lock.java'), SOURCE), path];

/** "locked" or "refused". */
export function tryJavaLock(path) {
  return spawnSync('java', argumentsFor(path), { input: '', encoding: 'utf8' }).stdout;
}

/** Gives the function that lets go. */
export async function holdJavaLock(path) {
  const java = spawn('java', argumentsFor(path));
  onTestFinished(() => void java.kill());
  const answer = String(await once(java.stdout, 'data'));
  if (answer !== 'locked') throw new Error(`Java answered "${answer}".`);
  return () => once(java.stdin.end() && java, 'exit');
}
