export { bagelsArena as arena, bagelsContest as contest } from '@tortile/codebreaker';
