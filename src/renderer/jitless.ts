// Imported first: the content security policy forbids the code that zod would generate for its schemas.
import { z } from 'zod';

z.config({ jitless: true });
