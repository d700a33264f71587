// The Uploads page, with its plan and reports, and the dialogs that set up servers.
import { Server } from 'lucide-react';
import type { Feature } from '../../state/feature.ts';
import { SERVER_COMMANDS } from './server-commands.ts';
import { UPLOAD_COMMANDS } from './upload-commands.ts';
import { forgetServer } from './upload-state.ts';
import { UploadsPage } from './uploads-page.tsx';

export const SERVERS_FEATURE: Feature = {
  commands: { ...UPLOAD_COMMANDS, ...SERVER_COMMANDS },
  page: { id: 'uploads', label: 'Uploads', icon: Server, View: UploadsPage },
  onServerChange: forgetServer,
};
