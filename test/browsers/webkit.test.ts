import { startWebKit } from './drivers.ts';
import { testEveryPage } from './every-page.ts';

testEveryPage(startWebKit);
