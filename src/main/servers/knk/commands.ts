// The only route that moves a gate in game. The state and health routes take the plugin's own reports.
import { z } from 'zod';
import { GatewrightError } from '../../../core/base/errors.ts';
import type { RemoteGate } from '../../../core/servers/dialect.ts';
import type { GateCommand } from '../../../core/servers/live.ts';
import type { Http } from '../http.ts';

const answerSchema = z.object({
  result: z.string(),
  message: z.string().nullish(),
  reason: z.string().nullish(),
});

export async function sendCommand(
  http: Http,
  { ref, sharedFields }: RemoteGate,
  command: GateCommand,
): Promise<void> {
  const action = command === 'respawn' ? 'repair' : command;
  const doors = ref.doors.filter((id) => id !== null);
  if (doors.length === 0) throw new GatewrightError('It has no door on the server. Upload it first.');
  // One command for a structure that holds only these leaves, so that they move together.
  const isWholeStructure = doors.length > 1 && sharedFields.length === 0;
  for (const doorId of isWholeStructure ? [undefined] : doors) {
    const path = `GateStructures/${ref.id}/commands`;
    const { result, message, reason } = await http.command(answerSchema, 'POST', path, { action, doorId });
    if (result !== 'done')
      throw new GatewrightError(
        `The game refused to ${action} it: ${message || reason || 'it may be inactive, destroyed or moving.'}`,
      );
  }
}
