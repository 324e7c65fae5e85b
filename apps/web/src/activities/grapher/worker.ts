import { grapher } from '@tortile/grapher';
import { serveTool } from '../../kit/worker.ts';

serveTool(grapher);
