export { qubicArena as arena, qubicContest as contest } from '@tortile/tic-tac-toe';
