// The first module to run. What it asks for is made ready while the rest of the script runs.
import { request } from './client';

export const firstLibrary = request('library.first', {});

// Konva is a fifth of the code.
export const boardCode = import('../play/TableBoard');
