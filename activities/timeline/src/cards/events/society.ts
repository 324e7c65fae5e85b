export const society: string = `
-479 | Confucius dies | His pupils gathered his sayings in the Analects. | Confucius
* -399 | Socrates is put to death in Athens | He drank hemlock, and we know his ideas through Plato. | Socrates
-384 | Aristotle is born | He studied under Plato, and taught Alexander the Great. | Aristotle
-43 | The orator Cicero is murdered | He had made an enemy of Mark Antony. | Cicero
* 64 | A great fire burns Rome in Nero's reign | Nero blamed the Christians. | Great Fire of Rome
* 79 | Vesuvius buries Pompeii | The ash preserved streets, houses and even loaves of bread. | Eruption of Mount Vesuvius in 79 AD
313 | The Edict of Milan lets Christians worship freely | The emperors Constantine and Licinius agreed it. | Edict of Milan
325 | Constantine calls the bishops to Nicaea | The Nicene Creed takes its name from this meeting. | First Council of Nicaea
405 | The Armenian alphabet is created | A monk, Mesrop Mashtots, devised it. | Armenian alphabet
430 | Saint Augustine dies in North Africa | His Confessions is one of the first autobiographies. | Augustine of Hippo
597 | Augustine lands in Kent to preach to the English | He became the first Archbishop of Canterbury. | Augustine of Canterbury
* 622 | Muhammad leaves Mecca for Medina | The Islamic calendar counts its years from this journey. | Hijrah
1054 | Rome and Constantinople trade excommunications in the Great Schism | The Catholic and Orthodox churches are still apart. | East–West Schism
1086 | England is surveyed for the Domesday Book | William the Conqueror wanted to know what he could tax. | Domesday Book
1170 | Thomas Becket is murdered by four knights | His shrine at Canterbury drew pilgrims for centuries. | Thomas Becket
1179 | Hildegard of Bingen dies | She was an abbess, a composer and a writer on medicine. | Hildegard of Bingen
* 1215 | King John seals Magna Carta | His barons forced him to it at Runnymede. | Magna Carta
1226 | Francis of Assisi dies | He gave up wealth, and is said to have preached to the birds. | Francis of Assisi
1273 | The poet and mystic Rumi dies | His followers are the whirling dervishes. | Rumi
1274 | Thomas Aquinas dies | He joined Aristotle's philosophy to Christian teaching. | Thomas Aquinas
1307 | The king of France arrests the Knights Templar | It was Friday the thirteenth of October. | Knights Templar
* 1347 | Ships bring the Black Death to Sicily | It killed a third or more of Europe's people. | Black Death
1381 | English peasants rise in the Peasants' Revolt | A poll tax set it off, and Wat Tyler led it. | Peasants' Revolt
1386 | Heidelberg University is founded | It is the oldest university in Germany. | Heidelberg University
1415 | Jan Hus is burned as a heretic | His death set off wars in Bohemia. | Jan Hus
1443 | Korea's alphabet, Hangul, is created | Its consonants picture the shape of the mouth. | Hangul
1469 | Guru Nanak, founder of Sikhism, is born | He was the first of ten gurus. | Guru Nanak
1492 | Spain expels its Jews | Many found refuge in the Ottoman Empire. | Alhambra Decree
* 1517 | Martin Luther writes his Ninety-five Theses | His attack on the sale of indulgences began the Reformation. | Ninety-five Theses
1527 | Machiavelli, author of The Prince, dies | He had been a diplomat for Florence. | Niccolò Machiavelli
1540 | The Pope approves the Jesuits | Their founder, Ignatius of Loyola, had been a soldier. | Society of Jesus
1549 | Francis Xavier arrives in Japan to preach | He was one of the first Jesuits. | Francis Xavier
1582 | Pope Gregory's new calendar comes into use | Ten days of October were skipped. | Gregorian calendar
1600 | England's East India Company gets its charter | It came to have its own army, and to rule much of India. | East India Company
1602 | The Dutch East India Company is founded | Its shares were traded on the first stock exchange. | Dutch East India Company
1611 | The King James Bible is published | About fifty scholars worked on it. | King James Version
1636 | Harvard is founded | It is the oldest university in the United States. | Harvard University
1650 | Descartes dies in Stockholm | He wrote "I think, therefore I am". | René Descartes
* 1666 | The Great Fire of London breaks out | It began in a bakery in Pudding Lane. | Great Fire of London
1692 | The Salem witch trials begin | Nineteen people were hanged in Massachusetts. | Salem witch trials
1694 | The Bank of England is founded | It was set up to lend money for a war with France. | Bank of England
1718 | The pirate Blackbeard is killed | His ship was the Queen Anne's Revenge. | Blackbeard
1752 | Britain adopts the Gregorian calendar | Eleven days were left out of that September. | Gregorian calendar
1755 | An earthquake and a tsunami destroy Lisbon | It struck on All Saints' Day, when the churches were full. | 1755 Lisbon earthquake
1755 | Samuel Johnson publishes his dictionary | It took him about nine years. | A Dictionary of the English Language
1759 | Arthur Guinness takes a lease on a Dublin brewery | The lease was for nine thousand years. | Guinness
1776 | Adam Smith publishes The Wealth of Nations | It explains the division of labour with a pin factory. | The Wealth of Nations
1787 | The Constitution of the United States is signed | It begins "We the People". | Constitution of the United States
1789 | France declares the Rights of Man | It says that men are born free and equal in rights. | Declaration of the Rights of Man and of the Citizen
1797 | Mary Wollstonecraft, champion of women's rights, dies | Her newborn daughter grew up to write Frankenstein. | Mary Wollstonecraft
1799 | French soldiers find the Rosetta Stone | Its three scripts unlocked Egyptian hieroglyphs. | Rosetta Stone
1804 | The philosopher Immanuel Kant dies | He spent nearly all his life in Königsberg. | Immanuel Kant
1807 | Britain's Parliament bans the slave trade | Slavery itself went on in the colonies for a generation more. | Slave Trade Act 1807
1810 | Munich holds the first Oktoberfest | It celebrated a royal wedding. | Oktoberfest
1815 | Mount Tambora erupts in Indonesia | Its ash gave the world a year without a summer. | Mount Tambora
1829 | London's Metropolitan Police take to the streets | They are called bobbies after Robert Peel. | Metropolitan Police
1845 | Potato blight starts the Great Famine in Ireland | About a million people died, and as many emigrated. | Great Famine (Ireland)
1848 | Gold is found at Sutter's Mill in California | The next year's fortune hunters were called forty-niners. | California gold rush
* 1848 | Marx and Engels publish The Communist Manifesto | It calls on the workers of the world to unite. | The Communist Manifesto
1848 | A convention at Seneca Falls demands votes for women | Elizabeth Cady Stanton drafted its declaration. | Seneca Falls Convention
1849 | Harriet Tubman escapes from slavery | She went back again and again to lead others out. | Harriet Tubman
1851 | The Great Exhibition opens in the Crystal Palace | Six million visits were made to it. | Great Exhibition
1861 | Russia frees its serfs | Tsar Alexander II signed the decree. | Emancipation reform of 1861
* 1863 | Lincoln's Emancipation Proclamation takes effect | It declared free the slaves of the rebel states. | Emancipation Proclamation
1863 | The Red Cross is founded in Geneva | Henry Dunant had seen the wounded left on a battlefield. | International Committee of the Red Cross
1871 | A great fire destroys much of Chicago | Legend blames Mrs O'Leary's cow. | Great Chicago Fire
1872 | Yellowstone becomes a national park | It is often called the first in the world. | Yellowstone National Park
1880 | The bushranger Ned Kelly is hanged | He made his last stand in home-made armour. | Ned Kelly
1881 | Wyatt Earp fights at the O.K. Corral | The shooting lasted about thirty seconds. | Gunfight at the O.K. Corral
1883 | The volcano Krakatoa explodes | The blast was heard thousands of kilometres away. | Krakatoa
* 1886 | Coca-Cola first goes on sale | A pharmacist in Atlanta made it as a tonic. | Coca-Cola
1887 | The first book of Esperanto is published | An eye doctor in Warsaw invented the language. | Esperanto
1888 | Brazil abolishes slavery | It was the last country in the Americas to do so. | Lei Áurea
1888 | Jack the Ripper terrifies London | The killer was never identified. | Jack the Ripper
1893 | New Zealand's women win the vote | Kate Sheppard led the campaign. | Women's suffrage in New Zealand
1896 | Gold is found in the Klondike | Prospectors hauled their supplies over icy passes to reach it. | Klondike Gold Rush
1901 | The first Nobel Prizes are awarded | The inventor of dynamite left the money. | Nobel Prize
1906 | An earthquake and a great fire wreck San Francisco | Fires did more damage than the shaking. | 1906 San Francisco earthquake | An earthquake wrecks San Francisco
1907 | Baden-Powell holds the first Scout camp | About twenty boys camped on Brownsea Island. | Robert Baden-Powell, 1st Baron Baden-Powell
1911 | The Mona Lisa is stolen from the Louvre | It turned up two years later, in Florence. | Mona Lisa
* 1912 | The Titanic sinks on her first voyage | She struck an iceberg, and had too few lifeboats. | Titanic
1913 | The suffragette Emily Davison is struck by the king's horse | She had walked onto the course at the Derby. | Emily Davison
* 1918 | The Spanish flu sweeps the world | It killed more people than the war that was ending. | Spanish flu
1919 | British troops fire on a crowd at Amritsar | The people were trapped in a walled garden. | Jallianwala Bagh massacre
1920 | The League of Nations first meets | The United States never joined. | League of Nations
1920 | American women win the vote nationwide | Tennessee cast the deciding vote for the amendment. | Nineteenth Amendment to the United States Constitution
* 1922 | Howard Carter finds the tomb of Tutankhamun | He said that he could see "wonderful things". | Tutankhamun
1923 | A great earthquake destroys Tokyo and Yokohama | It struck at lunchtime, and cooking fires spread. | 1923 Great Kantō earthquake
1926 | The escape artist Harry Houdini dies | He died on Halloween. | Harry Houdini
* 1929 | The Wall Street Crash ruins investors | The Great Depression followed. | Wall Street crash of 1929
1930 | Gandhi marches to the sea to make salt | He was defying a British tax. | Salt March
1934 | Bonnie and Clyde die in an ambush | They had robbed banks, shops and petrol stations. | Bonnie and Clyde
* 1937 | The airship Hindenburg bursts into flames | It was filled with hydrogen. | Hindenburg disaster
1940 | The McDonald brothers open their restaurant | It began as a barbecue drive-in in California. | McDonald's
* 1942 | Anne Frank is given her diary | Weeks later her family went into hiding in Amsterdam. | Anne Frank
1943 | IKEA is founded | Ingvar Kamprad was seventeen. | IKEA
1945 | The Charter of the United Nations is signed | Fifty nations signed it in San Francisco. | Charter of the United Nations
1946 | UNICEF is founded | It first fed children left hungry by the war. | UNICEF
1948 | The Universal Declaration of Human Rights is adopted | Eleanor Roosevelt chaired the committee that drafted it. | Universal Declaration of Human Rights
* 1948 | Mahatma Gandhi is assassinated | He was on his way to a prayer meeting in Delhi. | Mahatma Gandhi
1948 | Britain's National Health Service opens | Aneurin Bevan was the minister who set it up. | National Health Service
1948 | The Empire Windrush brings passengers from the Caribbean to Britain | A generation of settlers is named after the ship. | HMT Empire Windrush
1954 | The US Supreme Court outlaws segregated schools | The judges were unanimous. | Brown v. Board of Education
* 1955 | Rosa Parks refuses to give up her seat | Her arrest began the Montgomery bus boycott. | Rosa Parks
1957 | Six nations sign the Treaty of Rome | Their common market grew into the European Union. | Treaty of Rome
1959 | The Dalai Lama flees Tibet | He crossed the Himalayas to India. | 14th Dalai Lama
1959 | Twelve nations sign the Antarctic Treaty | It keeps the continent for peace and science. | Antarctic Treaty System
1960 | Police fire on protesters at Sharpeville | The crowd was protesting against apartheid's pass laws. | Sharpeville massacre
1961 | Amnesty International is founded | Its sign is a candle in barbed wire. | Amnesty International
* 1963 | Martin Luther King tells Washington "I have a dream" | He spoke from the steps of the Lincoln Memorial. | I Have a Dream
1963 | The Great Train Robbery takes place in England | The gang stopped a mail train with a false signal. | Great Train Robbery (1963)
1965 | Malcolm X is shot dead | He was about to speak at a ballroom in New York. | Malcolm X
1967 | Che Guevara is killed in Bolivia | He was an Argentine, and had trained as a doctor. | Che Guevara
1967 | Sweden changes to driving on the right | All traffic stopped, and crossed over, early one Sunday. | Dagen H
* 1968 | Martin Luther King is assassinated | He was in Memphis to support a strike. | Martin Luther King Jr.
1969 | Riots break out at New York's Stonewall Inn | Pride marches mark the anniversary. | Stonewall riots
1970 | The first Earth Day is held | It falls on the twenty-second of April. | Earth Day
1971 | Britain changes to decimal money | A pound had been twenty shillings, each of twelve pence. | Decimal Day
1971 | The first Starbucks opens in Seattle | It is named after the mate in Moby-Dick. | Starbucks
1974 | Farmers digging a well find the Terracotta Army | It has thousands of life-size soldiers. | Terracotta Army
1976 | Schoolchildren rise in protest in Soweto | They objected to being taught in Afrikaans. | Soweto uprising
1978 | John Paul II becomes pope | He was the first pope from Poland. | Pope John Paul II
1979 | Mother Teresa wins the Nobel Peace Prize | She worked among the poor of Kolkata. | Mother Teresa
1980 | Mount St. Helens blows off its summit | The whole north side of the mountain slid away. | Mount St. Helens | Mount St. Helens erupts
1980 | Polish shipyard workers found Solidarity | An electrician, Lech Wałęsa, led them. | Solidarity (Polish trade union)
1984 | Poison gas leaks from a factory in Bhopal | It is counted the worst industrial accident in history. | Bhopal disaster
1985 | Uluru is handed back to its Aboriginal owners | The Anangu people lease it to the nation as a park. | Uluru
* 1986 | A reactor explodes at Chernobyl | The nearby city of Pripyat is still empty. | Chernobyl disaster
1987 | Nations agree at Montreal to protect the ozone layer | The layer is slowly healing. | Montreal Protocol
* 1989 | The Berlin Wall falls | Germany was reunited within a year. | Berlin Wall
1989 | The tanker Exxon Valdez spills its oil in Alaska | It had run onto a reef in Prince William Sound. | Exxon Valdez
* 1990 | Nelson Mandela walks free from prison | He had been held for twenty-seven years. | Nelson Mandela
1992 | Rio de Janeiro hosts the Earth Summit | The United Nations' climate convention was signed there. | Earth Summit
* 1997 | Princess Diana dies in a car crash | The crash was in a tunnel in Paris. | Diana, Princess of Wales
1998 | The Good Friday Agreement is signed in Northern Ireland | It ended most of the violence of the Troubles. | Good Friday Agreement
2001 | The Netherlands is the first country to allow same-sex marriage | Amsterdam's mayor married four couples at midnight. | Same-sex marriage in the Netherlands
* 2002 | Euro notes and coins go into use | Twelve countries gave up their own money at once. | Euro
2004 | Wangari Maathai of Kenya wins the Nobel Peace Prize | Her Green Belt Movement planted millions of trees. | Wangari Maathai
* 2004 | A tsunami strikes the coasts of the Indian Ocean | It began with an earthquake off Sumatra. | 2004 Indian Ocean earthquake and tsunami
2005 | Hurricane Katrina floods New Orleans | The city's flood walls gave way. | Hurricane Katrina
2008 | Australia apologises to the Stolen Generations | Kevin Rudd made the apology in parliament. | Stolen Generations
* 2008 | The bank Lehman Brothers collapses | A worldwide recession followed. | Lehman Brothers
2010 | Thirty-three miners are rescued in Chile | They had been underground for sixty-nine days. | 2010 Copiapó mining accident
2011 | A tsunami wrecks the Fukushima nuclear plant | It followed the strongest earthquake ever recorded in Japan. | 2011 Tōhoku earthquake and tsunami
2013 | Francis becomes the first pope from the Americas | He had been archbishop of Buenos Aires. | Pope Francis
2014 | Malala Yousafzai wins the Nobel Peace Prize | At seventeen, she was the youngest winner. | Malala Yousafzai
2015 | Nations adopt the Paris Agreement on the climate | It aims to hold warming well below two degrees. | Paris Agreement
2018 | Divers rescue a boys' football team from a cave in Thailand | All twelve boys and their coach came out alive. | Tham Luang cave rescue
`;
