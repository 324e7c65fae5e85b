export const rulers: string = `
* -1279 | Ramesses the Great becomes pharaoh | He reigned for sixty-six years, and built Abu Simbel. | Ramesses II
-605 | Nebuchadnezzar II becomes king of Babylon | He built the blue Ishtar Gate. | Nebuchadnezzar II
-539 | Cyrus the Great takes Babylon | His Persian Empire was the largest that the world had yet seen. | Cyrus the Great
-522 | Darius the Great seizes the Persian throne | He founded Persepolis. | Darius the Great
-509 | Rome drives out its last king and becomes a republic | Two consuls, chosen each year, took the king's place. | Roman Republic
-336 | Alexander the Great becomes king of Macedon | His father, Philip, had been murdered at a wedding. | Alexander the Great
* -323 | Alexander the Great dies in Babylon | He was only thirty-two, and his generals split his empire between them. | Alexander the Great
-268 | Ashoka comes to the throne of the Mauryan Empire | The wheel on India's flag comes from his pillars. | Ashoka
-221 | Qin Shi Huang becomes the first emperor of a united China | An army of terracotta soldiers guards his tomb. | Qin Shi Huang
* -44 | Senators stab Julius Caesar to death | It happened on the Ides of March, and led to civil war. | Julius Caesar
* -30 | Cleopatra's reign in Egypt comes to an end | Egypt then became a province of Rome. | Cleopatra
-27 | Octavian is given the name Augustus | He is counted as Rome's first emperor, and a month is named after him. | Augustus
37 | Caligula becomes emperor of Rome | His nickname means "little boots". | Caligula
54 | Nero becomes emperor of Rome | He was the last emperor of the family of Augustus. | Nero
98 | Trajan becomes emperor of Rome | The empire reached its greatest size under him. | Trajan
161 | Marcus Aurelius becomes emperor of Rome | His private notes survive as the Meditations. | Marcus Aurelius
220 | China's Han dynasty comes to an end | The age of the Three Kingdoms followed. | Han dynasty
224 | The Sasanian dynasty takes power in Persia | It was Rome's great rival for four centuries. | Sasanian Empire
306 | Constantine's troops proclaim him emperor at York | He was the first Roman emperor to become a Christian. | Constantine the Great
395 | The Roman Empire is split for good into East and West | The eastern half lasted more than a thousand years longer. | Byzantine Empire
* 476 | Odoacer deposes Romulus Augustulus, Rome's boy emperor | This is the usual date for the fall of the Western Roman Empire. | Romulus Augustulus
481 | Clovis becomes king of the Franks | His name lives on as Louis. | Clovis I
527 | Justinian takes the throne in Constantinople | His code of Roman law still shapes the law of many countries. | Justinian I
618 | The Tang dynasty comes to power in China | Its centuries are remembered as a golden age of poetry. | Tang dynasty
661 | The Umayyads make Damascus the seat of the caliphs | Their empire came to stretch from Spain to the Indus. | Umayyad Caliphate
690 | Wu Zetian declares herself emperor of China | No other woman ruled China in her own name. | Wu Zetian
750 | The Abbasids overthrow the Umayyad caliphs | They soon built a new capital at Baghdad. | Abbasid Caliphate
786 | Harun al-Rashid becomes caliph in Baghdad | He appears in many tales of the Thousand and One Nights. | Harun al-Rashid
794 | Japan's court moves to Kyoto | The city stayed the emperor's home for more than a thousand years. | Heian-kyō
* 800 | The Pope crowns Charlemagne emperor | The crowning took place in Rome on Christmas Day. | Charlemagne
843 | Charlemagne's grandsons split his empire at Verdun | The western and eastern parts grew into France and Germany. | Treaty of Verdun
871 | Alfred the Great becomes king of Wessex | He held out against the Vikings, and had books put into English. | Alfred the Great
927 | Æthelstan unites England under one king | He was a grandson of Alfred the Great. | Kingdom of England
960 | The Song dynasty is founded in China | Its government was the first to issue paper money. | Song dynasty
962 | Otto the Great is crowned Holy Roman Emperor | The title lasted until the time of Napoleon. | Holy Roman Empire
987 | Hugh Capet founds a line of French kings | His descendants ruled France until the Revolution. | Hugh Capet
1016 | Cnut the Dane becomes king of England | He went on to rule Denmark and Norway as well. | Cnut
1040 | Macbeth becomes king of Scotland | The real Macbeth reigned for seventeen years. | Macbeth, King of Scotland
1189 | Richard the Lionheart is crowned | He spent only months of his reign in England. | Richard I of England
1192 | Minamoto no Yoritomo is named shogun | He ruled from Kamakura, far from the emperor's court. | Minamoto no Yoritomo
* 1206 | Genghis Khan is proclaimed ruler of all the Mongols | His heirs ruled the largest unbroken land empire in history. | Genghis Khan
1227 | Genghis Khan dies | His grave has never been found. | Genghis Khan
1271 | Kublai Khan proclaims the Yuan dynasty | He ruled China from what is now Beijing. | Kublai Khan
1306 | Robert the Bruce is crowned king of Scots | Legend says that a spider taught him to keep trying. | Robert the Bruce
1368 | Mongol rule over China collapses | A rebel who was born a peasant founded the Ming dynasty. | Ming dynasty
1370 | Timur founds his empire at Samarkand | Europe knew him as Tamerlane. | Timurid Empire
1392 | The Joseon dynasty begins in Korea | It lasted five centuries, with its capital at Seoul. | Joseon
1397 | Denmark, Norway and Sweden join under one crown at Kalmar | Queen Margaret of Denmark was the power behind the union. | Kalmar Union
1418 | Sejong the Great becomes king of Korea | He gave Korea its alphabet. | Sejong the Great
1438 | Pachacuti begins to build the Inca Empire | Machu Picchu was probably his estate. | Pachacuti
1469 | Ferdinand of Aragon marries Isabella of Castile | Their marriage led to a united Spain. | Isabella I of Castile
1494 | Spain and Portugal divide the world at Tordesillas | The line is why Brazil speaks Portuguese. | Treaty of Tordesillas
1501 | The Safavid dynasty takes power in Iran | It made Shia Islam the religion of the state. | Safavid Iran
* 1509 | Henry VIII becomes king of England | He married six times, and broke with the Church of Rome. | Henry VIII
1520 | Suleiman the Magnificent becomes sultan | Turks remember him as the Lawgiver. | Suleiman the Magnificent
1526 | Babur founds the Mughal Empire | He was descended from both Timur and Genghis Khan. | Mughal Empire
* 1536 | Anne Boleyn is beheaded | Her daughter became Elizabeth I. | Anne Boleyn
1547 | Ivan the Terrible is crowned tsar | He was the first ruler of Russia to be crowned with that title. | Ivan the Terrible
1556 | Akbar becomes Mughal emperor at thirteen | He invited thinkers of many faiths to debate at his court. | Akbar
* 1558 | Elizabeth I becomes queen of England | She never married, and was the last of the Tudors. | Elizabeth I
1569 | Poland and Lithuania join in one commonwealth | Its nobles elected their kings. | Polish–Lithuanian Commonwealth
1587 | Mary, Queen of Scots, is executed | Her son later inherited the English throne. | Mary, Queen of Scots
1603 | Tokugawa Ieyasu becomes shogun | He ruled from Edo, which is now Tokyo. | Tokugawa Ieyasu
1613 | The first Romanov becomes tsar | The family ruled Russia for three centuries. | House of Romanov
* 1643 | Louis XIV, the Sun King, inherits the French throne | He was four, and reigned for seventy-two years. | Louis XIV
1649 | King Charles I is beheaded in London | England was a republic for the next eleven years. | Charles I of England
1660 | Charles II is restored to the English throne | He had once hidden from his enemies in an oak tree. | Charles II of England
1664 | The English take New Amsterdam and call it New York | It was renamed for the king's brother, the Duke of York. | New Amsterdam
1674 | Shivaji is crowned ruler of the Marathas | The ceremony took place at the hill fort of Raigad. | Shivaji
1707 | England and Scotland unite as Great Britain | Scotland kept its own law and church. | Kingdom of Great Britain
1721 | Peter the Great proclaims the Russian Empire | He had just won a long war against Sweden. | Russian Empire
1740 | Frederick the Great becomes king of Prussia | He was a general, a flute player and a friend of Voltaire. | Frederick the Great
1740 | Maria Theresa inherits the Habsburg lands | Marie Antoinette was one of her sixteen children. | Maria Theresa
* 1762 | Catherine the Great takes the Russian throne | She was born a German princess, and overthrew her husband. | Catherine the Great
* 1776 | The Declaration of Independence is first read out in Philadelphia | Thomas Jefferson wrote most of it. | United States Declaration of Independence
* 1788 | Britain founds a convict colony at Sydney Cove | Eleven ships brought the convicts, their guards and their supplies. | First Fleet
* 1789 | George Washington becomes the first president of the United States | He took the oath in New York. | George Washington
* 1793 | Marie Antoinette goes to the guillotine | There is no evidence that she said "Let them eat cake". | Marie Antoinette
1803 | Napoleon sells Louisiana to the United States | The sale roughly doubled the size of the country. | Louisiana Purchase
1804 | Haiti declares its independence | The nation was founded by people who had freed themselves from slavery. | Haitian Revolution
* 1804 | Napoleon crowns himself emperor | The Pope looked on, in Notre-Dame. | Napoleon
1816 | Argentina declares its independence | A congress at Tucumán made the break with Spain. | Argentine Declaration of Independence
1821 | Mexico wins its independence from Spain | The war had lasted eleven years. | Mexican War of Independence
1822 | Brazil declares its independence from Portugal | The son of Portugal's king became its first emperor. | Independence of Brazil
1825 | Bolivia becomes independent | It is named after Simón Bolívar. | Bolivia
1828 | Shaka, king of the Zulu, is assassinated | He had built a small clan into a great military power. | Shaka
1831 | Belgium's first king takes the oath | The country had just broken away from the Netherlands. | Leopold I of Belgium
* 1837 | Victoria becomes queen | She was eighteen, and reigned for sixty-three years. | Queen Victoria
1840 | Māori chiefs and the British Crown sign the Treaty of Waitangi | Its English and Māori texts do not say quite the same thing. | Treaty of Waitangi
1847 | Liberia declares its independence | It was founded as a home for freed slaves from America. | Liberia
1848 | Franz Joseph becomes emperor of Austria | He reigned for almost sixty-eight years. | Franz Joseph I
1858 | The British Crown takes over India from the East India Company | The change followed a great rebellion. | British Raj
1861 | The Kingdom of Italy is proclaimed | Garibaldi's volunteers had conquered the south. | Kingdom of Italy
* 1865 | Abraham Lincoln is shot at the theatre | The Civil War had all but ended days before. | Abraham Lincoln
1867 | The United States buys Alaska from Russia | The price came to about two cents an acre. | Alaska Purchase
1867 | Canada becomes a self-governing dominion | It began with four provinces. | Canadian Confederation
1868 | The Meiji Restoration ends the rule of the shoguns | Within a lifetime Japan was an industrial power. | Meiji Restoration
1871 | The German Empire is proclaimed at Versailles | Bismarck became its first chancellor. | German Empire
1889 | Brazil's last emperor is overthrown | Pedro II went into exile, and Brazil became a republic. | Pedro II of Brazil
1893 | Queen Liliuokalani of Hawaii is overthrown | The United States annexed the islands a few years later. | Liliʻuokalani
1901 | Six colonies join to form the Commonwealth of Australia | Parliament sat in Melbourne until Canberra was built. | Federation of Australia
1905 | Norway ends its union with Sweden | It chose a Danish prince as its king. | Dissolution of the union between Norway and Sweden
1908 | Puyi, aged two, becomes the last emperor of China | He ended his life as an ordinary citizen of Beijing. | Puyi
1910 | Japan annexes Korea | Its rule lasted until the end of the Second World War. | Korea under Japanese rule
1912 | China becomes a republic under Sun Yat-sen | It ended two thousand years of emperors. | Sun Yat-sen
* 1917 | The Bolsheviks seize power in Russia | Lenin led them, and a civil war followed. | October Revolution
1917 | Finland declares its independence | It had been a grand duchy of the Russian Empire. | Finland
1918 | Russia's last tsar and his family are shot | They were killed in a cellar in Yekaterinburg. | Nicholas II
1922 | The Soviet Union is formed | It began with four republics. | Soviet Union
1923 | Atatürk founds the Republic of Turkey | He made Ankara its capital. | Mustafa Kemal Atatürk
1930 | Haile Selassie is crowned emperor of Ethiopia | The Rastafari take their name from his earlier title. | Haile Selassie
1932 | Ibn Saud founds the Kingdom of Saudi Arabia | Oil was found there a few years later. | Ibn Saud
* 1933 | Hitler becomes chancellor of Germany | Within months he was a dictator. | Adolf Hitler
1936 | Edward VIII gives up the throne | He wished to marry Wallis Simpson. | Edward VIII
* 1940 | Winston Churchill first becomes prime minister | He offered only "blood, toil, tears and sweat". | Winston Churchill
1945 | Indonesia proclaims its independence | Sukarno became its first president. | Sukarno
1946 | The Philippines becomes independent of the United States | Manuel Roxas was the new republic's president. | Philippines
* 1947 | India and Pakistan become independent | Millions of people fled across the new borders. | Partition of India
1948 | The State of Israel is declared | David Ben-Gurion read the declaration in Tel Aviv. | Israeli Declaration of Independence
* 1949 | Mao Zedong proclaims the People's Republic of China | The defeated Nationalists withdrew to Taiwan. | Mao Zedong
* 1952 | Elizabeth II becomes queen | She was in Kenya when she heard the news. | Elizabeth II
* 1953 | Joseph Stalin dies | He had ruled the Soviet Union for a quarter of a century. | Joseph Stalin
1957 | Ghana wins its independence, led by Kwame Nkrumah | It had been the British colony of the Gold Coast. | Ghana
1959 | Hawaii becomes an American state | It is the fiftieth, and the newest. | Hawaii
1960 | Nigeria becomes independent | It has more people than any other country in Africa. | Nigeria
1960 | Sirimavo Bandaranaike is the first woman to be a prime minister | She led Ceylon, which is now Sri Lanka. | Sirimavo Bandaranaike
1962 | Algeria wins its independence from France | It came after more than seven years of war. | Algeria
1962 | Jamaica becomes independent | Its flag is black, green and gold. | Jamaica
1963 | Kenya wins its independence, led by Jomo Kenyatta | Kenyatta became its first president. | Kenya
* 1963 | John F. Kennedy is shot in Dallas | Lyndon Johnson was sworn in aboard the president's plane. | Assassination of John F. Kennedy
1965 | Singapore separates from Malaysia | Lee Kuan Yew led the new city-state. | Singapore
1966 | Indira Gandhi first becomes prime minister of India | She was Nehru's daughter, and no relation of the Mahatma. | Indira Gandhi
1971 | The United Arab Emirates is formed | Abu Dhabi is its capital. | United Arab Emirates
1973 | A coup in Chile topples Salvador Allende | General Pinochet then ruled for seventeen years. | Salvador Allende
1974 | Richard Nixon resigns over Watergate | No other American president has resigned. | Richard Nixon
1975 | Juan Carlos becomes king of Spain after Franco's death | Spain soon held free elections. | Juan Carlos I
1975 | Papua New Guinea becomes independent | Its people speak more than eight hundred languages. | Papua New Guinea
* 1979 | Margaret Thatcher becomes prime minister | She was the first woman to lead a British government. | Margaret Thatcher
1980 | Zimbabwe becomes independent | It is named after a ruined city of stone. | Zimbabwe
1985 | Mikhail Gorbachev takes over the Soviet Union | His watchwords were glasnost and perestroika. | Mikhail Gorbachev
1988 | Benazir Bhutto first becomes prime minister of Pakistan | She was the first woman elected to lead a mainly Muslim country. | Benazir Bhutto
* 1990 | East and West Germany are reunited | Berlin became the capital again. | German reunification
* 1991 | The Soviet Union is dissolved | Fifteen countries took its place. | Dissolution of the Soviet Union
1993 | Czechoslovakia splits peacefully in two | The parting is called the Velvet Divorce. | Dissolution of Czechoslovakia
* 1994 | Nelson Mandela is elected president of South Africa | It was the country's first election open to all races. | Nelson Mandela
* 1997 | Britain hands Hong Kong back to China | Britain's lease on the New Territories had run out. | Handover of Hong Kong
2002 | East Timor becomes independent | It had been ruled by Portugal, and then by Indonesia. | East Timor
2003 | Lula first becomes president of Brazil | He had been a metalworker and a union leader. | Luiz Inácio Lula da Silva
2005 | Angela Merkel becomes chancellor of Germany | She had trained as a physicist in East Germany. | Angela Merkel
2006 | Ellen Johnson Sirleaf takes office in Liberia | She was the first woman elected head of state in Africa. | Ellen Johnson Sirleaf
* 2008 | Barack Obama is first elected president | He was the first African American to hold the office. | Barack Obama
2011 | South Sudan becomes independent | Its capital is Juba. | South Sudan
2017 | Jacinda Ardern becomes prime minister of New Zealand | She gave birth while in office. | Jacinda Ardern
* 2022 | Charles III becomes king | He had been heir to the throne for seventy years. | Charles III
`;
