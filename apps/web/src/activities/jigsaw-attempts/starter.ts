import { starterFile } from '@tortile/jigsaw/marking';
import { download } from '../../kit/index.ts';

export function downloadStarter(): void {
  download('jigsaw.py', starterFile(), 'text/x-python');
}
