export const inventions: string = `
-45 | The Julian calendar comes into use | It brought in a leap day every four years. | Julian calendar
868 | The oldest dated printed book is made in China | It is a Buddhist scroll, printed from wooden blocks. | Diamond Sutra
* 1455 | Gutenberg prints his Bible | He cast movable type in metal, in Mainz. | Gutenberg Bible
1569 | Mercator publishes his map of the world | It keeps compass bearings straight, and makes Greenland look huge. | Mercator projection
1608 | Hans Lippershey offers the Dutch government a telescope | Galileo heard of it, and soon built his own. | Hans Lipperhey
1642 | Blaise Pascal designs an adding machine | He made it to help his father, a tax official. | Pascaline
1698 | Thomas Savery patents a steam pump | He called it the Miner's Friend. | Thomas Savery
* 1783 | People first fly, in a Montgolfier balloon | A sheep, a duck and a rooster had gone up first. | Montgolfier brothers
1792 | France first uses the guillotine | It was meant to be more humane than the axe. | Guillotine | The guillotine is first used
1794 | Eli Whitney patents the cotton gin | It made cotton pay, and slavery spread with it. | Cotton gin
1797 | Garnerin makes a parachute jump over Paris | He cut himself loose from a balloon. | André-Jacques Garnerin
1804 | Trevithick's steam locomotive hauls a train in Wales | It was too heavy for the rails. | Richard Trevithick
1807 | Robert Fulton's steamboat starts work on the Hudson | It ran between New York and Albany. | Robert Fulton
1816 | René Laennec invents the stethoscope | His first one was a rolled-up sheaf of paper. | Stethoscope
1816 | Humphry Davy's safety lamp is tried in a coal mine | Wire gauze kept its flame from lighting the gas. | Davy lamp
1817 | Karl Drais rides the forerunner of the bicycle | It had no pedals. | Karl Drais
1819 | James Watt, improver of the steam engine, dies | The unit of power is named after him. | James Watt
1822 | Charles Babbage proposes his Difference Engine | A full one was built long after his death, and worked. | Difference engine
1825 | The Stockton and Darlington Railway opens | It was the first public railway to use steam locomotives. | Stockton and Darlington Railway
1827 | John Walker sells the first friction matches | He was a chemist in Stockton-on-Tees. | John Walker (inventor)
1829 | Louis Braille publishes his alphabet of raised dots | He had been blind since early childhood. | Braille
1829 | Stephenson's Rocket wins the Rainhill Trials | It was the only locomotive to finish. | Stephenson's Rocket
1836 | Samuel Colt patents his revolver | It could fire several shots without reloading. | Samuel Colt
* 1839 | The daguerreotype brings photography to the public | Each picture was a single image on silvered copper. | Daguerreotype
* 1840 | The Penny Black, the first postage stamp, is issued | It shows the head of the young Queen Victoria. | Penny Black
1843 | Brunel launches the iron steamship Great Britain | She is kept in the Bristol dock where she was built. | SS Great Britain
1844 | Samuel Morse demonstrates his telegraph from Washington to Baltimore | His message was "What hath God wrought". | Samuel Morse
1844 | Charles Goodyear patents vulcanised rubber | Heat and sulphur stop rubber from going sticky. | Charles Goodyear
1846 | Adolphe Sax patents the saxophone | It is made of brass, but counts as woodwind. | Saxophone
1846 | Elias Howe patents his sewing machine | Its needle had the eye at the point. | Elias Howe
1857 | Otis installs his first passenger lift | His safety catch held it if the rope broke. | Elisha Otis
1859 | Edwin Drake drills for oil in Pennsylvania | The well began America's oil industry. | Edwin Drake
* 1863 | The first underground railway opens in London | Its trains were pulled by steam engines. | Metropolitan line
1866 | The first lasting telegraph cable crosses the Atlantic | Brunel's giant ship, the Great Eastern, laid it. | Transatlantic telegraph cable
1867 | Alfred Nobel patents dynamite | It made nitroglycerine safe to handle. | Dynamite
1868 | The first traffic lights go up in London | They were lit by gas, and soon exploded. | Traffic light
1868 | Christopher Sholes patents a typewriter | He went on to devise the QWERTY keyboard. | Christopher Latham Sholes
1869 | A golden spike completes the railway across America | The two lines met in Utah. | First transcontinental railroad
1873 | Levi Strauss patents riveted blue jeans | The copper rivets were a tailor's idea. | Levi Strauss
* 1876 | Alexander Graham Bell patents the telephone | His first call summoned his assistant, Mr Watson. | Alexander Graham Bell
1877 | Edison invents the phonograph | He tested it by reciting "Mary Had a Little Lamb". | Phonograph
1878 | Muybridge photographs a galloping horse | He proved that all four hooves leave the ground. | Eadweard Muybridge
* 1879 | Edison shows his electric light bulb | Joseph Swan was making a similar lamp in England. | Incandescent light bulb
1882 | Edison opens a power station in Manhattan | It lit a few hundred lamps at first. | Pearl Street Station
1883 | The Orient Express first runs | It came to link Paris with Istanbul. | Orient Express
* 1885 | Karl Benz builds his first motor car | It had three wheels. | Benz Patent-Motorwagen
1888 | George Eastman brings out the Kodak camera | Its slogan was "You press the button, we do the rest". | George Eastman
1888 | Bertha Benz makes the first long journey by car | She bought her fuel at a pharmacy. | Bertha Benz
1900 | The first Zeppelin takes to the air | It flew over Lake Constance. | Zeppelin
1901 | Marconi reports a radio signal across the Atlantic | It was the letter S, sent from Cornwall to Newfoundland. | Guglielmo Marconi
1901 | A powered vacuum cleaner is patented | Hubert Booth's machine was drawn by horses. | Vacuum cleaner
1902 | Willis Carrier designs modern air conditioning | It was meant to keep a printer's paper dry. | Willis Carrier
* 1903 | The Wright brothers make their first powered flight | It lasted twelve seconds, near Kitty Hawk. | Wright brothers
1904 | John Fleming patents the vacuum tube | Valves ran radios and computers until the transistor. | John Ambrose Fleming
* 1908 | Ford brings out the Model T | About fifteen million were made. | Ford Model T
1910 | Neon lighting is first shown, in Paris | Georges Claude soon sold it for signs. | Neon lighting
1913 | Ford starts its moving assembly line | It cut the time to build a car from half a day to an hour and a half. | Assembly line
1913 | Harry Brearley makes stainless steel | He was a metallurgist in Sheffield. | Harry Brearley
1916 | Tanks go into battle for the first time | The British used them on the Somme. | Tank
1922 | The BBC begins broadcasting | It had only radio at first. | BBC
1926 | Robert Goddard launches a liquid-fuelled rocket | It flew for less than three seconds. | Robert H. Goddard
* 1926 | John Logie Baird demonstrates television | His machine scanned the picture with a spinning disc. | John Logie Baird
1928 | Sliced bread first goes on sale | A bakery in Missouri was the first to sell it. | Sliced bread
1928 | Philip Drinker's iron lung is first used | It breathed for people paralysed by polio. | Iron lung | The iron lung is first used
1935 | The first parking meter is installed | It stood in Oklahoma City. | Parking meter
1935 | Robert Watson-Watt shows that radar can find aircraft | A chain of stations was ready by the Battle of Britain. | Robert Watson-Watt
1935 | Nylon is invented | It went into toothbrushes, and then stockings. | Nylon
1938 | Chester Carlson makes the first dry photocopy | His process made the Xerox company's fortune. | Chester Carlson | Chester Carlson makes the first photocopy
1939 | The first jet aircraft flies | It was a German Heinkel. | Heinkel He 178
1941 | Konrad Zuse shows the first working programmable computer | He built it in Berlin from telephone relays. | Konrad Zuse
1942 | Hedy Lamarr patents radio that hops between frequencies | She was also a Hollywood star. | Hedy Lamarr
1945 | The microwave oven is invented | A radar set had melted a sweet in Percy Spencer's pocket. | Microwave oven
1946 | The giant computer ENIAC is unveiled | Six women were its first programmers. | ENIAC
1946 | The modern bikini is first shown in Paris | It was named after an atoll where atom bombs were being tested. | Bikini | The bikini is first shown in Paris
* 1947 | The transistor is invented | A phone now holds billions of them. | Transistor
1947 | Edwin Land shows his instant camera | His daughter had asked why she could not see a photo at once. | Edwin H. Land
1948 | The long-playing record is introduced | Each side held more than twenty minutes of music. | LP record
1952 | The de Havilland Comet begins the first jet airline service | It flew from London to Johannesburg. | De Havilland Comet | The Comet begins the first jet airline service
1954 | The first pocket transistor radio goes on sale | It had just four transistors. | Regency TR-1
1954 | The first nuclear power station feeds a grid, at Obninsk | It stood south-west of Moscow. | Obninsk Nuclear Power Plant
1956 | Malcom McLean's first container ship sails | He had made his fortune from lorries. | Containerization | The first container ship sails
1956 | IBM brings out the first hard disk | It weighed about a ton. | IBM 305 RAMAC
1957 | The programming language Fortran is released | Scientists still use it. | Fortran
1958 | Jack Kilby demonstrates the microchip | He built it while his colleagues were on holiday. | Jack Kilby
1959 | Nils Bohlin's three-point seat belt arrives | Volvo let other makers use the design freely. | Nils Bohlin
1959 | The original Mini car goes on sale | Its engine was turned sideways to save room. | Mini | The Mini goes on sale
1960 | The first laser is switched on | Theodore Maiman made it with a rod of ruby. | Theodore Maiman
1962 | Telstar relays television across the Atlantic | The satellite was less than a metre across. | Telstar
1964 | Japan's bullet train enters service | It opened just in time for the Tokyo Olympics. | Tokaido Shinkansen
1968 | Douglas Engelbart shows the computer mouse in public | The same talk showed hypertext and video calls. | The Mother of All Demos
* 1969 | Concorde first flies | It could cross the Atlantic in about three and a half hours. | Concorde
1969 | The first message is sent over the ARPANET | The system crashed after two letters. | ARPANET
1970 | The jumbo jet enters service | Its first route was from New York to London. | Boeing 747
1971 | Ray Tomlinson sends the first network email | He chose the @ sign for addresses. | Ray Tomlinson
1971 | Intel sells its first microprocessor | It was designed for a calculator. | Intel 4004 | Intel sells the first microprocessor
1973 | Martin Cooper makes the first call from a handheld mobile | He rang a rival at Bell Labs, from a New York street. | Martin Cooper (inventor)
1974 | The modern striped barcode is first scanned in a shop | It was on a packet of chewing gum. | Universal Product Code | A barcode is first scanned in a shop
* 1975 | Bill Gates and Paul Allen found Microsoft | Their first product was a version of BASIC. | Microsoft
* 1976 | Steve Jobs and Steve Wozniak found Apple | Their first computer was sold as a bare board. | Apple Inc.
* 1979 | Sony brings out the Walkman | It played cassettes, and had two headphone sockets. | Walkman
1981 | IBM brings out its personal computer | Other firms soon copied it. | IBM Personal Computer
* 1982 | The compact disc goes on sale | Philips and Sony developed it together. | Compact disc
1984 | Apple launches the Macintosh | It brought windows and a mouse to ordinary buyers. | Macintosh 128K
1985 | The first version of Windows is released | Its windows could not overlap. | Windows 1.0
* 1989 | Tim Berners-Lee proposes the World Wide Web | His boss called the plan "vague but exciting". | Tim Berners-Lee
1991 | Linus Torvalds announces Linux | He called it just a hobby. | Linux
1991 | The Python programming language is released | It is named after Monty Python. | Python (programming language)
1992 | The first text message is sent to a mobile phone | It said "Merry Christmas". | SMS | The first text message is sent
1994 | The online shop Amazon is founded | At first it sold only books. | Amazon (company) | Amazon is founded
1995 | The Java programming language is released | It was first called Oak. | Java (programming language)
1997 | Netflix is founded | It began by posting DVDs. | Netflix
* 1998 | Google is founded | Its name plays on googol, a one with a hundred zeros. | Google
* 2001 | Wikipedia goes online | Jimmy Wales and Larry Sanger started it. | Wikipedia
2003 | Skype is launched | Its software was written in Estonia. | Skype
* 2004 | Facebook is launched | At first it was only for students at Harvard. | Facebook
2004 | Shanghai's maglev train enters service | It floats above its track on magnets. | Shanghai maglev train
* 2005 | YouTube is founded | Its first video shows one of the founders at the zoo. | YouTube
2006 | Twitter is launched | Its posts were kept short enough for a text message. | X (social network)
* 2007 | Apple unveils the iPhone | The first model had no App Store. | IPhone
2008 | The Chrome browser is released | Google explained it with a comic book. | Google Chrome
2009 | The first bitcoins are mined | Nobody knows who its inventor, Satoshi Nakamoto, is. | Bitcoin
2010 | Apple brings out the iPad | Many reviewers doubted that anyone needed one. | IPad
2010 | Instagram is launched | Its photos all had to be square. | Instagram
2011 | WeChat is launched in China | It grew from messages to payments and much else. | WeChat
* 2022 | ChatGPT is released | It reached a million users within days. | ChatGPT
`;
