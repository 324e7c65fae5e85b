export { mastermindArena as arena, mastermindContest as contest } from '@tortile/codebreaker';
