import { startFirefox } from './drivers.ts';
import { testEveryPage } from './every-page.ts';

testEveryPage(startFirefox);
