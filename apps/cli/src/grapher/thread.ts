// The whole of a thread that throws a share of `integrate`'s points.
import { parentPort, workerData } from 'node:worker_threads';
import { type Share, throwShare } from '@tortile/grapher';

parentPort?.postMessage(throwShare(workerData as Share));
