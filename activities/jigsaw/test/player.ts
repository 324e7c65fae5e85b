import { hitTest, nodesOfType, transformPoint } from '@tortile/core';
import { cameraMatrix, newSession, play, stillFrame } from '@tortile/engine';
import { jigsaw } from '../src/puzzle/activity.ts';
import { moveToJoin } from '../src/puzzle/player/hint.ts';
import { centreOfPiece, clusterOf } from '../src/puzzle/rules/table.ts';
import { cameraOf, screenOf } from '../src/puzzle/view/camera.ts';

/** A player at a screen, for the tests of the controls. */
export function sitDown(options = {}, screen = { width: 900, height: 600 }) {
  let session = newSession(jigsaw, { pieces: 12, ...options }, 'controls');
  const frame = { ...stillFrame(session, screen) };
  const send = (input) => {
    const intent = jigsaw.control(session.state, input, frame);
    if (intent?.action) session = play(session, intent.action).state;
    if (intent?.ui) frame.ui = intent.ui;
    return intent;
  };
  const scene = () => jigsaw.view(session.state, frame);
  const pointer = (type, point, start, extra) =>
    send({ type, ...point, start, id: hitTest(scene(), point), shift: false, secondary: false, by: 'mouse', ...extra });
  return {
    frame,
    send,
    scene,
    pointer,
    state: () => session.state,
    join: (piece, target) => (session = play(session, moveToJoin(session.state, piece, target)).state),
    key: (key, shift = false, code = '') => send({ type: 'key', key, code, shift, repeat: false }),
    drag: (from, to, extra) => ['down', 'move', 'up'].forEach((type, i) => pointer(type, i ? to : from, from, extra)),
    tap: (point, extra) => ['down', 'up', 'press'].forEach((type) => pointer(type, point, point, extra)),
    /** Where a piece is on the screen, or would be if it were joined to another. */
    spot: (piece, beside = piece) =>
      transformPoint(
        cameraMatrix(cameraOf(session.state, frame), screenOf(session.state, frame)),
        centreOfPiece(session.setup.cut, piece, clusterOf(session.state, beside)),
      ),
    /** Where a piece belongs on the screen. */
    home: (piece) =>
      transformPoint(
        cameraMatrix(cameraOf(session.state, frame), screenOf(session.state, frame)),
        centreOfPiece(session.setup.cut, piece, { x: 0, y: 0, turn: 0 }),
      ),
    command: (name, value?) => send({ type: 'command', name, value }),
    shown: () => nodesOfType(scene(), 'group').filter(({ id }) => id?.startsWith('piece-')).length,
  };
}
